#pragma once

#include "bit_grid.hpp"
#include "instruction_set.hpp"
#include "life_rule.hpp"
#include "random.hpp"

/// A set bit is a wall, and so is everything outside the grid.
namespace tileloom {

/// Makes each cell a wall with this chance, to the nearest 256th.
void fill_randomly(BitGrid& walls, double percent, Random random);

/// The same for a part of an endless plane, whose first cell lies at (x, y).
void fill_endlessly(BitGrid& walls, std::int64_t x, std::int64_t y, double percent, Random random);

/// One pass in which every cell sees `walls` as it is. `next` must be of the same size.
void step_simultaneously(const BitGrid& walls, LifeRule rule, BitGrid& next,
                         InstructionSet instructions = InstructionSet::kBest);

/// One pass down each column in turn, in which a cell sees the changes made before it.
void step_in_place(BitGrid& walls, LifeRule rule);

}  // namespace tileloom
