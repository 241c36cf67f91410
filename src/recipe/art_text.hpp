#pragma once

#include <map>
#include <string>
#include <vector>

#include "tileloom/image.hpp"

namespace tileloom {

/// Pictures written as rows of text, with a key of one or more characters for each colour.
class ArtKeys {
 public:
  ArtKeys() = default;
  /// Throws Error unless the keys are all of one length.
  explicit ArtKeys(std::map<std::string, Color> colors);
  /// Makes up a key for each colour of these pictures.
  explicit ArtKeys(const std::vector<const Image*>& images);

  [[nodiscard]] const std::map<std::string, Color>& colors() const { return colors_; }

  [[nodiscard]] Image read(const std::vector<std::string>& rows) const;
  [[nodiscard]] std::vector<std::string> write(const Image& image) const;

 private:
  std::map<std::string, Color> colors_;
  std::map<std::uint32_t, std::string> keys_;
  std::size_t key_length_ = 1;
};

}  // namespace tileloom
