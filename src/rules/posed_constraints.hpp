#pragma once

#include <string>
#include <vector>

#include "problem.hpp"

namespace tileloom {

/// `constraint 2 (count of "boss")`, counting from 1.
std::string constraint_name(const std::vector<Constraint>& constraints, std::size_t index);

/// Checks the recipe's constraints and gives them to the problem, with their defaults filled in.
/// What can be said of single cells becomes restrictions. Throws Error for a constraint that makes
/// no sense.
void add_constraints(Problem& problem, const Recipe& recipe);

/// For each palette entry, whether it has one of these names or tags.
std::vector<bool> chosen_entries(const Model& model, const Names& tiles, const Names& tags);

/// A bit for each side by which an entry leads on, and one for being walkable at all.
using Ways = std::uint8_t;
inline constexpr Ways kWalkable = 1 << 6;

std::vector<Ways> ways_of(const Model& model, const ConnectedConstraint& connected);

}  // namespace tileloom
