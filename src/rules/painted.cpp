// Painted cells are kept whether or not they fit one another. The solver sees one tile in their
// place that fits everything, and their neighbours are limited directly.
#include <algorithm>
#include <map>

#include "fail.hpp"
#include "restrictions.hpp"
#include "text.hpp"
#include "tile_palette.hpp"

namespace tileloom {
namespace {

class Painter {
 public:
  explicit Painter(const Problem& problem)
      : problem_(problem),
        model_(*problem.model),
        grid_(problem.grid),
        aliens_(model_.alien_entries()),
        kept_{{}, {problem.kept_tile()}, "the painted cells", true} {
    if (model_.patterns() != nullptr && model_.patterns()->side() > 1) {
      limit_windows(*model_.patterns());
    } else {
      limit_neighbors();
    }
  }

  std::vector<Restriction> take_restrictions() {
    limits_.insert(limits_.begin(), std::move(kept_));
    return std::move(limits_);
  }

 private:
  /// The restriction for this key, which make() gives the first time.
  template <class Make>
  Restriction& limit_for(const std::u16string& key, const Make& make) {
    const int index = keys_.intern(key);
    if (index == std::ssize(limits_)) limits_.push_back(make());
    return limits_[index];
  }

  void limit_neighbors() {
    const TileList& painted = problem_.painted;
    for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
      if (painted[cell] != kNoTile) kept_.add(grid_.coordinates(cell));
    }
    const auto limit = [&](Cell cell, Direction side, TileId entry) {
      if (painted[cell] != kNoTile || entry == kNoTile || aliens_[entry]) return;
      limit_for({entry, side}, [&] {
        const TileId tile = model_.tiles_showing({entry}, {}).front();
        return Restriction{{},
                           model_.rules().beside(tile, opposite(side)),
                           formatted("the painted tile {} to the {}",
                                     in_quotes((*model_.palette())[entry].name), side_name(side)),
                           false,
                           side};
      }).add(grid_.coordinates(cell));
    };
    for (int axis = 0; axis < (model_.rules().layered() ? 3 : 2); ++axis) {
      grid_.for_each_pair(axis, [&](Cell cell, Cell next) {
        limit(cell, kForward[axis], painted[next]);
        limit(next, opposite(kForward[axis]), painted[cell]);
      });
    }
  }

  void limit_windows(const Patterns& patterns) {
    const Grid map(problem_.map_size, problem_.wrap);
    for (Cell cell = 0; cell < grid_.cell_count(); ++cell) {
      const Coordinates at = grid_.coordinates(cell);
      std::u16string window;
      bool has_blank = false;
      map.for_each_cell_of_window(at, patterns.window(), [&](Cell covered) {
        const TileId entry = problem_.painted[covered];
        has_blank = has_blank || entry == kNoTile;
        window += static_cast<char16_t>(entry == kNoTile || aliens_[entry] ? kNoTile : entry);
      });
      if (!has_blank) {
        kept_.add(at);
      } else if (window.find_first_not_of(kNoTile) != std::u16string::npos) {
        limit_for(window, [&] {
          return Restriction{
              {},
              patterns_matching(window),
              formatted("the cells painted as at {}", to_text(grid_.position(cell)))};
        }).add(at);
      }
    }
  }

  [[nodiscard]] TileList patterns_matching(const std::u16string& window) const {
    return model_.rules().tiles_where([&](TileId pattern) {
      const std::u16string& whole = model_.patterns()->entries(pattern);
      return std::equal(
          window.begin(), window.end(), whole.begin(),
          [](char16_t painted, char16_t entry) { return painted == kNoTile || painted == entry; });
    });
  }

  const Problem& problem_;
  const Model& model_;
  const Grid& grid_;
  std::vector<bool> aliens_;
  Restriction kept_;
  Interner<std::u16string> keys_;
  std::vector<Restriction> limits_;
};

}  // namespace

TileList spread_over_map(const Problem& problem, const Drawing& painted) {
  const TileList entries = entries_drawn(painted, *problem.model->palette());
  const Grid map(problem.map_size, {});
  if (!map.contains({painted.size.width - 1, painted.size.height - 1, painted.size.depth - 1})) {
    fail("it is {}, larger than the {} map; make the map larger", to_text(painted.size),
         to_text(problem.map_size));
  }
  TileList cells(map.cell_count(), kNoTile);
  auto next = entries.begin();
  map.for_each_cell(Grid(painted.size, {}).whole(), [&](Cell cell) { cells[cell] = *next++; });
  return cells;
}

void keep_painted(Problem& problem) {
  for (Restriction& restriction : problem.restrictions) {
    if (!restriction.is_pin) restriction.tiles.push_back(problem.kept_tile());
  }
  for (Restriction& restriction : Painter(problem).take_restrictions())
    problem.restrictions.push_back(std::move(restriction));
  problem.own_rules = std::make_shared<Rules>(problem.model->rules().with_wildcard());
}

}  // namespace tileloom
