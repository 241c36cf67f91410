#include "files.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#include "png_codec.hpp"

namespace tileloom::test {

fs::path in_project(const std::string& path) { return fs::path(TILELOOM_ROOT) / path; }

Scratch::Scratch()
    : path_(fs::temp_directory_path() / ("tileloom-" + std::to_string(std::random_device()()))) {
  fs::create_directories(path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void Scratch::write(const std::string& name, const std::string& bytes) const {
  std::ofstream(path_ / name, std::ios::binary) << bytes;
}

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(path_)) names.push_back(entry.path().filename());
  std::sort(names.begin(), names.end());
  return names;
}

LoadOptions from_memory(std::map<std::string, std::string> files) {
  LoadOptions options;
  options.lister = [files](const fs::path& folder) {
    std::vector<fs::path> names;
    for (const auto& file : files) {
      if (fs::path(file.first).parent_path() == folder)
        names.push_back(fs::path(file.first).filename());
    }
    return names.empty() ? std::nullopt : std::optional(names);
  };
  options.resolver = [files = std::move(files)](const fs::path& path) {
    if (!files.contains(path)) throw Error("cannot read " + path.string());
    return files.at(path);
  };
  return options;
}

Image picture(const std::vector<std::string>& rows) {
  const std::map<char, Color> colors{{'k', {0, 0, 0}},   {'w', {255, 255, 255}},
                                     {'r', {255, 0, 0}}, {'g', {0, 255, 0}},
                                     {'b', {0, 0, 255}}, {'.', {0, 0, 0, 0}}};
  Image image(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) image.at(x, y) = colors.at(rows[y][x]);
  }
  return image;
}

std::string png_of(const Image& image) {
  std::ostringstream out;
  const auto row = [&](int y) {
    return reinterpret_cast<const std::uint8_t*>(&image.pixels()[y * image.width()]);
  };
  encode_png({image.width(), image.height(), {}, row}, out);
  return out.str();
}

std::string written(const Map& map, MapFormat format, const SaveOptions& options) {
  std::ostringstream out;
  write_map(map, format, out, options);
  return out.str();
}

}  // namespace tileloom::test
