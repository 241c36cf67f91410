#include "calls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "tileloom/error.hpp"

namespace tileloom::capi {
namespace {

class Refusal : public std::runtime_error {
 public:
  Refusal(tileloom_status code, const std::string& message)
      : std::runtime_error(message), status(code) {}
  tileloom_status status;
};

/// Of a fixed size, so that keeping an error cannot fail, and no destructor ties a thread to the
/// library.
thread_local std::array<char, 4096> last_error{};

tileloom_status keep(tileloom_status status, std::string_view message) {
  std::size_t length = std::min(message.size(), last_error.size() - 1);
  while (length > 0 && length < message.size() && (message[length] & 0xC0) == 0x80) --length;
  *std::copy_n(message.begin(), length, last_error.begin()) = 0;
  return status;
}

}  // namespace

tileloom_status status_of_exception() noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return keep(refusal.status, refusal.what());
  } catch (const Error& error) {
    return keep(TILELOOM_BAD_INPUT, error.what());
  } catch (const std::bad_alloc&) {
    return keep(TILELOOM_NO_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return keep(TILELOOM_INTERNAL_ERROR, error.what());
  }
}

void refuse(tileloom_status status, const std::string& message) { throw Refusal(status, message); }

std::size_t checked_index(std::int32_t index, std::size_t count, std::string_view name) {
  if (index < 0 || std::cmp_greater_equal(index, count))
    refuse(TILELOOM_BAD_ARGUMENT,
           fmt::format("there is no {} {}; there are {}, from 0", name, index, count));
  return index;
}

bool has_room(std::size_t items, const void* buffer, std::int32_t capacity, std::int32_t* count) {
  if (items > std::numeric_limits<std::int32_t>::max())
    throw Error("the result has more items than 31 bits can count");
  const std::int32_t needed = given(count, "count") = static_cast<std::int32_t>(items);
  if (capacity < 0) refuse(TILELOOM_BAD_ARGUMENT, "the capacity is below 0");
  if (capacity == 0) return false;
  if (buffer == nullptr) refuse(TILELOOM_BAD_ARGUMENT, "buffer is null");
  if (capacity < needed)
    refuse(TILELOOM_SHORT_BUFFER,
           fmt::format("the buffer holds {} items, and {} are needed", capacity, needed));
  return true;
}

void deliver_text(std::string_view text, char* buffer, std::int32_t capacity, std::int32_t* count) {
  if (has_room(text.size() + 1, buffer, capacity, count))
    *std::copy(text.begin(), text.end(), buffer) = 0;
}

std::string one_to_a_line(const std::vector<std::string>& words) {
  return fmt::format("{}", fmt::join(words, "\n"));
}

}  // namespace tileloom::capi

using namespace tileloom::capi;

tileloom_status tileloom_version(char* buffer, int32_t capacity, int32_t* count) {
  return guarded([&] { deliver_text(TILELOOM_VERSION, buffer, capacity, count); });
}

tileloom_status tileloom_last_error(char* buffer, int32_t capacity, int32_t* count) {
  const auto kept = last_error;
  const tileloom_status status =
      guarded([&] { deliver_text(kept.data(), buffer, capacity, count); });
  last_error = kept;
  return status;
}
