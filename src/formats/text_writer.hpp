#pragma once

#include <fmt/compile.h>
#include <fmt/format.h>

#include <ostream>

namespace tileloom {

/// Formats many small pieces of text, and hands them to a stream in large ones.
class TextWriter {
 public:
  explicit TextWriter(std::ostream& out) : out_(out) {}

  /// Wrap the format in FMT_COMPILE.
  template <class Format, class... Args>
  void print(const Format& format, const Args&... args) {
    if (!out_) return;
    fmt::format_to(fmt::appender(buffer_), format, args...);
    if (buffer_.size() > kChunkBytes) flush();
  }

  void flush() {
    out_.write(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
    buffer_.clear();
  }

 private:
  static constexpr std::size_t kChunkBytes = 1 << 16;

  std::ostream& out_;
  fmt::memory_buffer buffer_;
};

}  // namespace tileloom
