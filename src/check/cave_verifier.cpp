#include "cave_verifier.hpp"

#include <algorithm>
#include <functional>
#include <queue>

#include "fail.hpp"
#include "faults.hpp"
#include "grid.hpp"
#include "pixels.hpp"
#include "sketch.hpp"

namespace tileloom {
namespace {

class CaveVerifier {
 public:
  CaveVerifier(const Cave& cave, const Map& map) : cave_(cave), map_(map), grid_(map.size, {}) {
    for (const PaletteEntry& entry : *map.palette) is_floor_.push_back(entry.name == "floor");
  }

  Verdict run() {
    if (map_.size.depth > 1) fail("the map has layers, but a cave is flat");
    if (!cave_.mask.empty()) size_of(cave_.mask);
    for (Cell cell = 0; cell < grid_.cell_count(); ++cell) check_cell(grid_.position(cell));
    // The way between two cells of a window may lie outside it.
    if (cave_.raw || map_.origin) return verdict_;
    if (map_.level) {
      check_level(*map_.level);
    } else {
      add_fault(verdict_, {}, "the map has no start and exit");
    }
    return verdict_;
  }

 private:
  using Test = std::function<bool(Position)>;

  [[nodiscard]] bool is_floor(Position at) const {
    return grid_.contains(at) && is_floor_[map_.cells[grid_.cell({at.x, at.y, 0})]];
  }

  [[nodiscard]] bool agent_fits(Position at) const {
    const int radius = cave_.agent_radius;
    for (int dy = -radius; dy <= radius; ++dy) {
      for (int dx = -radius; dx <= radius; ++dx) {
        if (dx * dx + dy * dy <= radius * (radius + 1) && !is_floor({at.x + dx, at.y + dy}))
          return false;
      }
    }
    return true;
  }

  [[nodiscard]] char mask_at(Position at) const {
    if (cave_.mask.empty()) return kFreeMark;
    const auto scaled = [&](int place, std::size_t drawn, int extent) {
      return stretched(place - cave_.border, static_cast<int>(drawn), extent - 2 * cave_.border);
    };
    const std::string& row = cave_.mask[scaled(at.y, cave_.mask.size(), map_.size.height)];
    return row[scaled(at.x, row.size(), map_.size.width)];
  }

  void check_cell(Position at) {
    const std::string& name = map_.at(at.x, at.y).name;
    const int depth =
        std::min({at.x, at.y, map_.size.width - 1 - at.x, map_.size.height - 1 - at.y});
    std::string_view wanted = name == "floor" ? "floor" : "wall";
    if (depth < cave_.border) {
      wanted = "border";
    } else if (const char mark = mask_at(at); mark != kFreeMark) {
      wanted = mark == kWallMark ? "wall" : "floor";
    } else if (depth == cave_.border && cave_.closed && !cave_.raw && !map_.origin) {
      wanted = "wall";
    }
    if (name != wanted)
      add_fault(verdict_, at, "there is {} where {} should be", in_quotes(name), wanted);
  }

  /// Marks every cell that passes the test and can be reached from `from` over such cells.
  void flood(Position from, const Test& passes, std::vector<bool>& reached) const {
    std::queue<Position> waiting({from});
    for (; !waiting.empty(); waiting.pop()) {
      const Position at = waiting.front();
      if (!grid_.contains(at) || reached[grid_.cell({at.x, at.y, 0})] || !passes(at)) continue;
      reached[grid_.cell({at.x, at.y, 0})] = true;
      for (const int step : {-1, 1}) {
        waiting.push({at.x + step, at.y});
        waiting.push({at.x, at.y + step});
      }
    }
  }

  void check_level(const Level& level) {
    const Test floor = [&](Position at) { return is_floor(at); };
    std::vector<bool> reached(grid_.cell_count());
    flood(level.start, [&](Position at) { return agent_fits(at); }, reached);
    if (!is_floor(level.exit) || !reached[grid_.cell({level.exit.x, level.exit.y, 0})]) {
      add_fault(verdict_, level.exit,
                "an agent of radius {} cannot get here, to the exit, from the start",
                cave_.agent_radius);
    }
    if (!cave_.join) return;
    reached.assign(reached.size(), false);
    flood(level.start, floor, reached);
    for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
      if (reached[cell] || !is_floor_[map_.cells[cell]]) continue;
      add_fault(verdict_, grid_.position(cell), "this floor cannot be reached from the start");
      flood(grid_.position(cell), floor, reached);
    }
  }

  const Cave& cave_;
  const Map& map_;
  Grid grid_;
  std::vector<bool> is_floor_;
  Verdict verdict_;
};

}  // namespace

Verdict verify_cave(const Cave& cave, const Map& map) { return CaveVerifier(cave, map).run(); }

}  // namespace tileloom
