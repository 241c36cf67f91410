#pragma once

#include "problem.hpp"
#include "snapshot.hpp"

namespace tileloom {

/// The map that Job::preview() describes.
Map preview_of(const Problem& problem, const Snapshot& snapshot);

/// With kNoTile in each undecided cell.
Map decided_part_of(const Problem& problem, const Snapshot& snapshot);

/// What Job::entropies() describes.
std::vector<float> entropies_of(const Problem& problem, const Snapshot& snapshot);

}  // namespace tileloom
