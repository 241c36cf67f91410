#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "tileloom/tileloom.hpp"

namespace tileloom::test {

namespace fs = std::filesystem;

/// A path in the repository.
fs::path in_project(const std::string& path);

/// A new folder that is removed afterwards.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const fs::path& path() const { return path_; }
  [[nodiscard]] fs::path operator/(const std::string& name) const { return path_ / name; }
  void write(const std::string& name, const std::string& bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const { return read_file(path_ / name); }
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  fs::path path_;
};

/// Options that load from these files, by path, and not from the disk.
LoadOptions from_memory(std::map<std::string, std::string> files);

/// Rows of the letters k, w, r, g and b as black, white, red, green and blue, and dots for nothing.
Image picture(const std::vector<std::string>& rows);
std::string png_of(const Image& image);

std::string written(const Map& map, MapFormat format, const SaveOptions& options = {});

}  // namespace tileloom::test
