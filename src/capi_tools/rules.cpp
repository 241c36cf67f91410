#include <array>
#include <numeric>

#include "fail.hpp"
#include "model.hpp"
#include "objects.hpp"
#include "tileloom_tools.h"

using namespace tileloom;
using namespace tileloom::capi;

struct tileloom_rules final : Object {
  static constexpr std::string_view kName = "the set of rules";
  explicit tileloom_rules(const Recipe& recipe) : model(recipe) {}
  Model model;
};

namespace {

/// With patterns, an entry may lie beside another if any two patterns that show them may.
TileList entries_beside(const Model& model, TileId entry, Direction side) {
  TileList entries;
  if (side >= kUp && !model.rules().layered()) return entries;
  const Patterns* patterns = model.patterns();
  for (const TileId tile : model.tiles_showing({entry}, {})) {
    for (const TileId other : model.rules().beside(tile, side))
      entries.push_back(patterns != nullptr ? patterns->entry_at(other, {}) : other);
    sort_unique(entries);
  }
  return entries;
}

}  // namespace

tileloom_status tileloom_rules_create(const tileloom_recipe* recipe, tileloom_rules** rules) {
  return create(rules, [&] {
    return in_turn(recipe, [](const tileloom_recipe& own) {
      if (own.recipe.cave) fail("a cave has no tiles with rules");
      return std::make_shared<tileloom_rules>(own.recipe);
    });
  });
}

tileloom_status tileloom_rules_tiles(const tileloom_rules* rules, tileloom_map** map) {
  return create(map, [&] {
    Map row;
    row.palette = open(rules)->model.palette();
    row.size = {static_cast<int>(row.palette->size()), 1};
    row.cells.resize(row.palette->size());
    std::iota(row.cells.begin(), row.cells.end(), 0);
    return std::make_shared<tileloom_map>(std::move(row));
  });
}

tileloom_status tileloom_rules_beside(const tileloom_rules* rules, int32_t tile, int32_t side,
                                      uint16_t* buffer, int32_t capacity, int32_t* count) {
  return guarded([&] {
    constexpr std::array kSidesInOrder{kNorth, kEast, kSouth, kWest, kUp, kDown};
    const auto own = open(rules);
    const auto entry =
        static_cast<TileId>(checked_index(tile, own->model.palette()->size(), "tile"));
    deliver(entries_beside(own->model, entry, item_at(kSidesInOrder, side, "side")), buffer,
            capacity, count);
  });
}
