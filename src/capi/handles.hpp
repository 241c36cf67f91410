#pragma once

#include <memory>
#include <mutex>

#include "calls.hpp"

namespace tileloom::capi {

/// What a handle stands for. Each kind defines the struct that the C header leaves opaque.
struct Object {
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;

  mutable std::mutex turn;  ///< For the kinds that change.
};

/// A handle is a number that is never used again, so that a stale one is known for what it is.
void* add_handle(std::shared_ptr<Object> object);
/// Null if there is no such handle.
std::shared_ptr<Object> look_up(const void* handle);

/// The object lives on until the call ends, even if another thread destroys its handle.
template <class Kind>
std::shared_ptr<Kind> open(Kind* handle) {
  std::shared_ptr<Kind> object = std::dynamic_pointer_cast<Kind>(look_up(handle));
  if (!object) {
    refuse(TILELOOM_BAD_ARGUMENT,
           std::string(Kind::kName)
               .append(handle == nullptr ? " is null"
                                         : " is destroyed, or is a handle of another kind"));
  }
  return object;
}

/// Returns use(object), while no other thread does so.
template <class Kind, class Use>
auto in_turn(Kind* handle, const Use& use) {
  const std::shared_ptr<Kind> object = open(handle);
  const std::scoped_lock lock(object->turn);
  return use(*object);
}

template <class Kind>
Kind* handle_of(std::shared_ptr<Kind> object) {
  return static_cast<Kind*>(add_handle(std::move(object)));
}

/// The body of a call that gives a new handle for what make() returns, or null if it fails.
template <class Kind, class Make>
tileloom_status create(Kind** handle, const Make& make) noexcept {
  return guarded([&] {
    given(handle, "the place for the new handle") = nullptr;
    *handle = handle_of<Kind>(make());
  });
}

}  // namespace tileloom::capi
