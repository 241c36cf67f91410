#include "art_text.hpp"

#include <algorithm>
#include <functional>

#include "fail.hpp"
#include "pixels.hpp"
#include "text.hpp"
#include "utf8.hpp"

namespace tileloom {
namespace {

constexpr std::string_view kAlphabet =
    ".#o+x=-*@%abcdefghijklmnpqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

}  // namespace

ArtKeys::ArtKeys(std::map<std::string, Color> colors) : colors_(std::move(colors)) {
  if (!colors_.empty()) key_length_ = character_count(colors_.begin()->first);
  for (const auto& [key, color] : colors_) {
    if (key.empty() || character_count(key) != key_length_) {
      fail("the key {} must be one or more characters, as many as every other key", in_quotes(key));
    }
  }
}

ArtKeys::ArtKeys(const std::vector<const Image*>& images) {
  std::vector<Color> colors;
  for (const Image* image : images) {
    for (const Color color : image->pixels()) {
      if (keys_.try_emplace(packed(color)).second) colors.push_back(color);
    }
  }
  for (std::size_t room = kAlphabet.size(); room < colors.size(); room *= kAlphabet.size()) {
    ++key_length_;
  }
  for (std::size_t number = 0; number < colors.size(); ++number) {
    std::string& key = keys_[packed(colors[number])];
    for (std::size_t rest = number; key.size() < key_length_; rest /= kAlphabet.size()) {
      key += kAlphabet[rest % kAlphabet.size()];
    }
    colors_[key] = colors[number];
  }
}

Image ArtKeys::read(const std::vector<std::string>& rows) const {
  const std::size_t length = rows.empty() ? 0 : character_count(rows.front());
  if (length == 0 || length % key_length_ != 0) {
    fail("the first row must hold one or more keys of {} characters", key_length_);
  }
  const auto width = static_cast<std::int64_t>(length / key_length_);
  require_input_picture(width, std::ssize(rows));
  Image image(static_cast<int>(width), static_cast<int>(rows.size()));
  std::string_view last;
  Color color;
  for (int y = 0; y < image.height(); ++y) {
    if (const std::size_t count = character_count(rows[y]); count != length) {
      fail("row {} has {} characters, but the first has {}", y + 1, count, length);
    }
    std::string_view rest = rows[y];
    for (int x = 0; x < image.width(); ++x) {
      const char* const first = rest.data();
      for (std::size_t i = 0; i < key_length_; ++i) take_character(rest);
      const std::string_view key(first, rest.data() - first);
      // Most pixels repeat the last, and comparing so few bytes by a call would cost more.
      if (!std::equal(key.begin(), key.end(), last.begin(), last.end(), std::equal_to())) {
        const auto found = colors_.find(std::string(key));
        if (found == colors_.end())
          fail(R"(row {} uses {}; add it to "colors")", y + 1, in_quotes(key));
        color = found->second;
        last = key;
      }
      image.at(x, y) = color;
    }
  }
  return image;
}

std::vector<std::string> ArtKeys::write(const Image& image) const {
  std::vector<std::string> rows(image.height());
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) rows[y] += keys_.at(packed(image.at(x, y)));
  }
  return rows;
}

}  // namespace tileloom
