#include "handles.hpp"

#include <cstddef>
#include <cstdint>
#include <unordered_map>

namespace tileloom::capi {
namespace {

struct Table {
  std::mutex mutex;
  std::unordered_map<const void*, std::shared_ptr<Object>> objects;
  std::uintptr_t last = 0;
};

/// It is never destroyed: a garbage collector may release handles while the process ends.
Table& table() {
  static Table& instance = *new Table;
  return instance;
}

}  // namespace

void* add_handle(std::shared_ptr<Object> object) {
  auto& [mutex, objects, last] = table();
  const std::scoped_lock lock(mutex);
  // Handles are aligned as pointers would be. With 32 bits the numbers can come round again.
  void* handle = nullptr;
  while (handle == nullptr || objects.contains(handle)) {
    last += alignof(std::max_align_t);
    std::memcpy(static_cast<void*>(&handle), &last, sizeof last);
  }
  objects.emplace(handle, std::move(object));
  return handle;
}

std::shared_ptr<Object> look_up(const void* handle) {
  const std::scoped_lock lock(table().mutex);
  const auto found = table().objects.find(handle);
  return found != table().objects.end() ? found->second : nullptr;
}

}  // namespace tileloom::capi

using namespace tileloom::capi;

tileloom_status tileloom_destroy(const void* handle) {
  return guarded([&] {
    // Held here so that the object, which may be large, goes after the lock is let go.
    const std::shared_ptr<Object> object = look_up(handle);
    const std::scoped_lock lock(table().mutex);
    if (handle != nullptr && table().objects.erase(handle) == 0)
      refuse(TILELOOM_BAD_ARGUMENT, "that is no handle, or is destroyed already");
  });
}
