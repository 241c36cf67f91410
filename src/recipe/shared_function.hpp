#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <utility>

namespace tileloom {

template <class Signature>
class Shared;

/// A function that is cheap to copy. Codecs hold the codecs of their parts, and deep copies of
/// them would multiply at each level.
template <class Result, class... Args>
class Shared<Result(Args...)> {
 public:
  Shared() = default;
  template <std::invocable<Args...> Function>
    requires(!std::same_as<Function, Shared>)
  Shared(Function function)
      : function_(std::make_shared<std::function<Result(Args...)>>(std::move(function))) {}

  explicit operator bool() const { return function_ != nullptr; }
  Result operator()(Args... args) const { return (*function_)(std::forward<Args>(args)...); }

 private:
  std::shared_ptr<const std::function<Result(Args...)>> function_;
};

}  // namespace tileloom
