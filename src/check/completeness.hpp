#pragma once

#include "model.hpp"
#include "tileloom/check.hpp"

namespace tileloom {

/// For each two terrains that meet, finds the ways of meeting that have no tile, and draws them.
void find_missing_tiles(const Model& model, Diagnosis& diagnosis);

}  // namespace tileloom
