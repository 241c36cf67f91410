#pragma once

#include <cgif.h>

#include <cstdint>
#include <iosfwd>
#include <map>
#include <unordered_map>
#include <vector>

#include "picture.hpp"

namespace tileloom {

/// The 256 colours of a GIF. What is transparent is laid over a dark grey.
class GifColors {
 public:
  /// The colours of `main` are kept exactly if they fit. What room is left goes to `others`.
  GifColors(const Picture& main, const std::vector<Picture>& others);

  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }
  std::vector<std::uint8_t> indices_of(const Picture& picture);

 private:
  struct Recent {
    std::uint32_t bits;
    std::uint8_t index;
  };

  std::uint8_t nearest(Color color);
  std::uint8_t search(Color color);
  void choose_from(const std::map<std::uint32_t, std::int64_t>& counts, std::size_t most);

  std::vector<Color> colors_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
  std::vector<Recent> recent_;  ///< In front of `known_`, which is too slow to ask for each pixel.
};

/// Writes frames of one size, and passes over any that repeats the last.
class GifWriter {
 public:
  GifWriter(PictureSize size, GifColors colors, std::ostream& out);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  void add(const Picture& picture, int hundredths);
  /// The last frame stays for `hundredths` of a second.
  void finish(int hundredths);

 private:
  void flush();

  GifColors colors_;
  std::vector<std::uint8_t> table_;
  CGIF* gif_ = nullptr;
  std::vector<std::uint8_t> waiting_;
  int delay_ = 0;
};

}  // namespace tileloom
