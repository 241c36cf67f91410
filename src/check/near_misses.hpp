#pragma once

#include "model.hpp"
#include "tileloom/check.hpp"

namespace tileloom {

/// Finds labels and colours that differ so little that one was probably meant.
void find_near_misses(const Model& model, Diagnosis& diagnosis);

}  // namespace tileloom
