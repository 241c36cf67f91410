#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "tileloom/geometry.hpp"
#include "tileloom/image.hpp"
#include "tileloom/tileloom.h"

/// What every function of the C API does with its arguments and errors.
namespace tileloom::capi {

/// The status for the exception that is being handled, whose text it keeps.
tileloom_status status_of_exception() noexcept;

/// Runs the body of a call. No exception gets out.
template <class Body>
tileloom_status guarded(const Body& body) noexcept {
  try {
    body();
    return TILELOOM_OK;
  } catch (...) {
    return status_of_exception();
  }
}

[[noreturn]] void refuse(tileloom_status status, const std::string& message);

/// What a pointer argument points to.
template <class Value>
Value& given(Value* pointer, std::string_view name) {
  if (pointer == nullptr) refuse(TILELOOM_BAD_ARGUMENT, std::string(name).append(" is null"));
  return *pointer;
}

inline std::string_view given_text(const char* text, std::string_view name) {
  return &given(text, name);
}

std::size_t checked_index(std::int32_t index, std::size_t count, std::string_view name);

template <class Items>
auto& item_at(Items& items, std::int32_t index, std::string_view name) {
  return items[checked_index(index, std::size(items), name)];
}

/// Sets the count. Returns whether the items are to be written.
bool has_room(std::size_t items, const void* buffer, std::int32_t capacity, std::int32_t* count);

/// For items that have the layout of the buffer's.
template <class Item, class Out>
void deliver(const std::vector<Item>& items, Out* buffer, std::int32_t capacity,
             std::int32_t* count) {
  static_assert(sizeof(Item) == sizeof(Out) && std::is_trivially_copyable_v<Item>);
  if (has_room(items.size(), buffer, capacity, count) && !items.empty())
    std::memcpy(buffer, items.data(), items.size() * sizeof(Item));
}

template <class Item, class Out, class Convert>
void deliver(const std::vector<Item>& items, Out* buffer, std::int32_t capacity,
             std::int32_t* count, const Convert& convert) {
  if (!has_room(items.size(), buffer, capacity, count)) return;
  for (const Item& item : items) *buffer++ = convert(item);
}

void deliver_text(std::string_view text, char* buffer, std::int32_t capacity, std::int32_t* count);

std::string one_to_a_line(const std::vector<std::string>& words);

inline tileloom_xyz xyz(Position at) { return {at.x, at.y, at.z}; }
inline tileloom_xyz xyz(Size size) { return {size.width, size.height, size.depth}; }
inline tileloom_world_xyz world_xyz(WorldPosition at) { return {at.x, at.y, at.z}; }
inline tileloom_color rgba(Color color) {
  return {color.red, color.green, color.blue, color.alpha};
}

}  // namespace tileloom::capi
