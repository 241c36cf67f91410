#pragma once

#include <gmock/gmock.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "files.hpp"

namespace tileloom::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline constexpr std::array kMethods{Method::kWfc, Method::kGreedy, Method::kLookahead};

/// One of the inputs in tests/cases.
Recipe load_case(const std::string& name);

/// A tile whose sides, from north on, have the one-letter labels of `sides`.
Tile edge_tile(std::string name, const std::string& sides, double weight = 1);

/// `count` tiles with random labels. The first few are of one label each, so a map exists.
Recipe random_edges(int count, int labels, bool layered = false);

/// The map of a recipe that must be solved.
Map solved(const Recipe& recipe);

std::vector<std::string> cell_names(const Map& map);
std::int64_t count_of(const Map& map, const std::string& tile);

/// The message of the Error that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// The message with which this recipe is refused.
std::string refusal(const std::string& json);

}  // namespace tileloom::test
