#pragma once

#include <array>
#include <string>
#include <vector>

#include "model.hpp"

namespace tileloom {

/// The labels that a tile shows in four equal parts of it: its corners, clockwise from the
/// north-west. If no tile has corners, its sides. Empty for rules without labels.
std::vector<std::array<std::string, 4>> quarter_labels(const Model& model);

/// For each palette entry, how many of its four quarters count toward a share of this name: a
/// label, or else a tag or a tile. Throws Error if it is none of them.
std::vector<int> quarters_named(const Model& model, const std::string& name);

/// How near to its percentage a share must come.
inline constexpr int kSharePoints = 5;

}  // namespace tileloom
