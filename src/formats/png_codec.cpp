#include "png_codec.hpp"

#include <png.h>

#include <cstring>
#include <memory>
#include <ostream>
#include <string>

#include "fail.hpp"
#include "pixels.hpp"

namespace tileloom {
namespace {

static_assert(sizeof(Color) == 4, "rows of Color are handed to libpng as RGBA");

/// Owns libpng's state, and turns its long jumps into exceptions.
class Session {
 public:
  explicit Session(bool writing)
      : writing_(writing),
        png_((writing ? png_create_write_struct : png_create_read_struct)(
            PNG_LIBPNG_VER_STRING, &problem_, on_error, [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() {
    if (writing_) {
      png_destroy_write_struct(&png_, &info_);
    } else {
      png_destroy_read_struct(&png_, &info_, nullptr);
    }
  }

  /// `calls` is left by a long jump on error, so it must own nothing that has a destructor.
  template <class Calls>
  void run(const Calls& calls) {
    // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): libpng reports errors in no other way.
    if (setjmp(png_jmpbuf(png_)) != 0) {
      fail("{} ({})", writing_ ? "the PNG cannot be written" : "not a readable PNG", problem_);
    }
    calls(png_, info_);
  }

 private:
  static void on_error(png_structp png, png_const_charp message) {
    *static_cast<std::string*>(png_get_error_ptr(png)) = message;
    png_longjmp(png, 1);
  }

  bool writing_;
  std::string problem_;
  png_structp png_;
  png_infop info_;
};

void read_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
  if (count > rest.size()) png_error(png, "the file ends too soon");
  std::memcpy(bytes, rest.data(), count);
  rest.remove_prefix(count);
}

void write_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  static_cast<std::ostream*>(png_get_io_ptr(png))
      ->write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
}

}  // namespace

Image decode_png(std::string_view bytes) {
  Session session(false);
  std::int64_t width = 0;
  std::int64_t height = 0;
  session.run([&](png_structp png, png_infop info) {
    png_set_read_fn(png, &bytes, read_bytes);
    // Skips all but the pixels, since text and colour profiles can unpack to gigabytes.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
    width = png_get_image_width(png, info);
    height = png_get_image_height(png, info);
  });
  require_input_picture(width, height);
  Image image(static_cast<int>(width), static_cast<int>(height));
  session.run([&](png_structp png, png_infop info) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; ++pass) {
      for (int y = 0; y < height; ++y) {
        png_read_row(png, reinterpret_cast<png_bytep>(&image.at(0, y)), nullptr);
      }
    }
    png_read_end(png, nullptr);
  });
  return image;
}

void encode_png(const Picture& picture, std::ostream& out) {
  std::vector<png_color> colors;
  std::vector<png_byte> alphas;
  for (const Color color : picture.palette) {
    colors.push_back({color.red, color.green, color.blue});
    alphas.push_back(color.alpha);
  }
  while (!alphas.empty() && alphas.back() == 255) alphas.pop_back();

  Session(true).run([&](png_structp png, png_infop info) {
    png_set_write_fn(png, &out, write_bytes, [](png_structp) {});
    png_set_IHDR(png, info, picture.width, picture.height, 8,
                 colors.empty() ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (!colors.empty()) png_set_PLTE(png, info, colors.data(), static_cast<int>(colors.size()));
    if (!alphas.empty()) {
      png_set_tRNS(png, info, alphas.data(), static_cast<int>(alphas.size()), nullptr);
    }
    // Tiles repeat exactly, which deflate finds quickly as long as no filter disturbs them.
    png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_set_compression_level(png, 2);
    png_set_check_for_invalid_index(png, 0);
    png_write_info(png, info);
    for (int y = 0; y < picture.height && out; ++y) png_write_row(png, picture.row(y));
    if (out) png_write_end(png, nullptr);
  });
}

}  // namespace tileloom
