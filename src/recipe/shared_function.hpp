#pragma once

#include <concepts>
#include <memory>
#include <utility>

namespace tileloom {

template <class Signature>
class Shared;

/// A function that is cheap to copy. Codecs hold the codecs of their parts, and deep copies of
/// them would multiply at each level. With a std::function inside, the hundreds of codecs would
/// take twice as long to compile.
template <class Result, class... Args>
class Shared<Result(Args...)> {
 public:
  Shared() = default;
  template <std::invocable<Args...> Function>
    requires(!std::same_as<Function, Shared>)
  Shared(Function function)
      : function_(
            static_cast<const void*>(new Function(std::move(function))),
            +[](const void* held) { delete static_cast<const Function*>(held); }),
        call_([](const void* held, Args... args) -> Result {
          return (*static_cast<const Function*>(held))(std::forward<Args>(args)...);
        }) {}

  explicit operator bool() const { return function_ != nullptr; }
  Result operator()(Args... args) const {
    return call_(function_.get(), std::forward<Args>(args)...);
  }

 private:
  std::shared_ptr<const void> function_;
  Result (*call_)(const void*, Args...) = nullptr;
};

}  // namespace tileloom
