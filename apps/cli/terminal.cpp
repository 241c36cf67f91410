#include "terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "tileloom/files.hpp"

namespace tileloom::cli {
namespace {

using std::chrono::milliseconds;

constexpr int kBarWidth = 30;

int terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

/// The code that sets the foreground (38) or background (48) to a colour laid over black.
std::string color_code(int layer, Color color) {
  const auto dimmed = [&](int channel) { return channel * color.alpha / 255; };
  return fmt::format("\x1b[{};2;{};{};{}m", layer, dimmed(color.red), dimmed(color.green),
                     dimmed(color.blue));
}

}  // namespace

std::string preview(const Map& map) {
  std::ostringstream out;
  const char* no_color = std::getenv("NO_COLOR");
  if (isatty(STDOUT_FILENO) == 0 || (no_color != nullptr && *no_color != '\0')) {
    write_map(map, MapFormat::kText, out);
    return out.str();
  }
  // An upper half block shows two square pixels in one character.
  const Image image = thumbnail(map, terminal_width());
  for (int y = 0; y < image.height(); y += 2) {
    for (int x = 0; x < image.width(); ++x) {
      out << color_code(38, image.at(x, y));
      if (y + 1 < image.height()) out << color_code(48, image.at(x, y + 1));
      out << "\u2580";
    }
    out << "\x1b[0m\n";
  }
  return out.str();
}

Console::Console()
    : has_bar_(isatty(STDERR_FILENO) != 0), next_refresh_(Clock::now() + milliseconds(300)) {}

Console::~Console() { clear_bar(); }

void Console::show_progress(std::string_view activity, double share) {
  const std::scoped_lock lock(mutex_);
  if (Clock::now() < next_refresh_) return;
  next_refresh_ = Clock::now() + milliseconds(100);
  // A flush for each line would cost as much as a small map, so lines wait until now.
  std::cout.flush();
  if (!has_bar_) return;
  share = std::clamp(share, 0.0, 1.0);
  std::cerr << fmt::format("\r[{:<{}}] {:3.0f}% {}\x1b[K",
                           std::string(static_cast<std::size_t>(share * kBarWidth), '#'), kBarWidth,
                           100 * share, activity);
  bar_is_shown_ = true;
}

void Console::print(std::string_view output, std::string_view message) {
  const std::scoped_lock lock(mutex_);
  clear_bar();
  std::cout << output;
  if (!message.empty()) std::cerr << fmt::format("{}\n", message);
}

void Console::clear_bar() {
  if (bar_is_shown_) std::cerr << "\r\x1b[K";
  bar_is_shown_ = false;
}

}  // namespace tileloom::cli
