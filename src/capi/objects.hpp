#pragma once

#include <optional>

#include "handles.hpp"
#include "tileloom/generate.hpp"
#include "tileloom/world.hpp"

// The kinds of handle that more than one part of the API takes or gives.

struct tileloom_recipe final : tileloom::capi::Object {
  static constexpr std::string_view kName = "the recipe";
  explicit tileloom_recipe(tileloom::Recipe value) : recipe(std::move(value)) {}
  tileloom::Recipe recipe;
};

struct tileloom_map final : tileloom::capi::Object {
  static constexpr std::string_view kName = "the map";
  explicit tileloom_map(std::shared_ptr<const tileloom::Map> shared) : map(std::move(shared)) {}
  explicit tileloom_map(tileloom::Map value)
      : map(std::make_shared<tileloom::Map>(std::move(value))) {}
  std::shared_ptr<const tileloom::Map> map;
  mutable std::optional<std::vector<tileloom_outline_point>> outlines;
};

/// It makes a finite map, or a window.
struct tileloom_job final : tileloom::capi::Object {
  static constexpr std::string_view kName = "the job";
  ~tileloom_job() override;
  std::weak_ptr<const tileloom_generator> home;  ///< Takes `finite` back, if it is solved.
  std::optional<tileloom::Job> finite;
  std::optional<tileloom::WindowJob> window;
  std::shared_ptr<const tileloom::Result> result;
  std::vector<std::uint16_t> told;  ///< The cells as the caller knows them from their changes.
};
