// Maps that are read for a recipe's rules: to keep, to dress or to verify.
#include <algorithm>

#include "drawings.hpp"
#include "grid.hpp"
#include "grid_files.hpp"
#include "map_json.hpp"
#include "model.hpp"
#include "paths.hpp"
#include "sketch.hpp"
#include "text_grids.hpp"
#include "tiled_document.hpp"
#include "tiled_inputs.hpp"
#include "voxels.hpp"

namespace tileloom {
namespace {

namespace fs = std::filesystem;

/// The size of a tile in a picture or a model of these rules.
Size cell_size_of(const std::vector<Tile>& tiles) {
  for (const Tile& tile : tiles) {
    if (!tile.voxels.empty()) return size_of(tile.voxels);
    if (!tile.art.empty()) return {tile.art.width(), tile.art.height()};
  }
  return {};
}

Drawing read_grid_for(Recipe& recipe, const std::string& bytes, const fs::path& path,
                      bool blank_is_tile) {
  if (extension_of(path) == ".csv")
    return parse_csv_grid(bytes, recipe.sample.empty() && Model(recipe).rules().layered());
  std::vector<Tile> known;
  if (recipe.sample.empty()) {
    const Model model(recipe);
    for (const PaletteEntry& entry : *model.palette()) {
      Tile& tile = known.emplace_back();
      tile.name = entry.name;
      tile.art = entry.art;
      tile.voxels = entry.voxels;
    }
  }
  const std::size_t count = known.size();
  Drawing drawing = GridReader(known, cell_size_of(known)).read(bytes, path, !blank_is_tile);
  if (count > 0 && known.size() > count) {
    const auto name = std::find(drawing.names.begin(), drawing.names.end(), known[count].name) -
                      drawing.names.begin();
    const auto cell =
        std::find(drawing.cells.begin(), drawing.cells.end(), name) - drawing.cells.begin();
    fail("the cell at {} looks like none of the tiles",
         to_text(Grid(drawing.size, {}).position(static_cast<Cell>(cell))));
  }
  return drawing;
}

Drawing read_for(Recipe& recipe, const fs::path& path, bool blank_is_tile,
                 const FileResolver& resolver) {
  if (recipe.cave) fail("{}: this needs rules for tiles, and the recipe is of a cave", shown(path));
  const std::string bytes = resolver(path);
  return within(shown(path), [&] {
    if (std::optional<Json> map = parse_tiled(bytes, path))
      return as_tiled(
          [&] { return adopt_tiled_map(std::move(*map), recipe, blank_is_tile, resolver); });
    if (extension_of(path) != ".json") return read_grid_for(recipe, bytes, path, blank_is_tile);
    const Map map = parse_map_json(bytes);
    if (recipe.wrap == Wrap{}) recipe.wrap = map.wrap;
    return drawing_of(map);
  });
}

/// When a map is its own example, its empty cells are the ones to fill, and nothing to learn from.
void forget_gaps(const Drawing& painted, Drawing& example) {
  const auto agrees = [&](std::uint16_t kept, std::uint16_t cell) {
    return kept == Drawing::kBlank ||
           (cell != Drawing::kBlank && painted.names[kept] == example.names[cell]);
  };
  const auto blanks = std::count(painted.cells.begin(), painted.cells.end(), Drawing::kBlank);
  if (painted.size != example.size || blanks == std::ssize(painted.cells) ||
      !std::equal(painted.cells.begin(), painted.cells.end(), example.cells.begin(), agrees))
    return;
  for (std::size_t cell = 0; cell < painted.cells.size(); ++cell) {
    std::uint16_t& name = example.cells[cell];
    if (painted.cells[cell] == Drawing::kBlank && name != Drawing::kBlank &&
        example.names[name] == "empty")
      name = Drawing::kBlank;
  }
}

void clear_area(const Area& area, Drawing& drawing) {
  const Grid grid(drawing.size, {});
  const auto [corner, size] = area;
  if (!grid.contains(corner) || std::min({size.width, size.height, size.depth}) < 1 ||
      !grid.contains(
          {corner.x + size.width - 1, corner.y + size.height - 1, corner.z + size.depth - 1})) {
    fail("the area of {} at {} does not lie inside the {} map", to_text(size), to_text(corner),
         to_text(drawing.size));
  }
  grid.for_each_cell(box_of(area), [&](Cell cell) { drawing.cells[cell] = Drawing::kBlank; });
}

/// The name that a cave's JSON has for what its text shows. A border is a wall too.
std::string cave_name_of(const std::string& name) {
  if (name == std::string{kFloorMark}) return "floor";
  return name == std::string{kWallMark} || name == "border" ? "wall" : name;
}

std::string label_for(const std::string& name, const std::map<std::string, std::string>& labels,
                      const std::vector<std::string>& known) {
  auto given = labels.find(name);
  if (given == labels.end()) given = labels.find(cave_name_of(name));
  const std::string wanted = given != labels.end() ? given->second : cave_name_of(name);
  auto found = std::find(known.begin(), known.end(), given != labels.end() ? wanted : name);
  if (found == known.end())
    found = std::find_if(known.begin(), known.end(), [&](const std::string& label) {
      return ascii_lower(label) == ascii_lower(wanted);
    });
  if (found == known.end()) {
    fail("no terrain is called {}; say which one to use, as in --terrain {}=NAME. The set has {}",
         in_quotes(wanted), printable(cave_name_of(name)), listed_names(known));
  }
  return *found;
}

/// Gives each name its label. Floor comes first, since the first is the last to be changed.
Drawing labelled(const Drawing& grid, const std::map<std::string, std::string>& labels,
                 const std::vector<std::string>& known) {
  const auto label_of = [&](const std::string& name) { return label_for(name, labels, known); };
  Interner<std::string> names;
  for (const std::string& name : grid.names) {
    if (cave_name_of(name) == "floor") names.intern(label_of(name));
  }
  std::vector<std::uint16_t> numbers;
  numbers.reserve(grid.names.size());
  for (const std::string& name : grid.names)
    numbers.push_back(static_cast<std::uint16_t>(names.intern(label_of(name))));
  Drawing terrain{grid.size, names.keys(), grid.cells};
  for (std::uint16_t& cell : terrain.cells) cell = cell == Drawing::kBlank ? cell : numbers[cell];
  return terrain;
}

}  // namespace

void load_painted(Recipe& recipe, const fs::path& path, const std::optional<Area>& reroll,
                  const FileResolver& resolver) {
  Drawing painted = read_for(recipe, path, reroll.has_value(), resolver);
  if (reroll) within(shown(path), [&] { clear_area(*reroll, painted); });
  for (Drawing& example : recipe.examples) {
    if (!reroll) forget_gaps(painted, example);
  }
  recipe.size = painted.size;
  recipe.painted = std::move(painted);
}

std::optional<Level> load_terrain(Recipe& recipe, const fs::path& path,
                                  const std::map<std::string, std::string>& labels,
                                  const FileResolver& resolver) {
  Interner<std::string> known;
  bool corners_only = true;
  for (const Tile& tile : recipe.tiles) {
    const Edge north = edges_with_corners(tile)[kNorth];
    corners_only = corners_only && north.size() == 2;
    for (const Edge& edge : edges_with_corners(tile)) {
      for (const std::string& label : edge) known.intern(label);
    }
  }
  if (known.size() == 0)
    fail("{} can be dressed only with tiles that have edge or corner labels, such as a Wang set",
         shown(path));
  const std::string bytes = resolver(path);
  return within(shown(path), [&] {
    std::vector<Tile> colors;
    const Map map = extension_of(path) == ".json" ? parse_map_json(bytes) : Map{};
    recipe.terrain =
        labelled(map.palette ? drawing_of(map) : GridReader(colors, {}).read(bytes, path), labels,
                 known.keys());
    recipe.size = recipe.terrain.size;
    std::optional<Level> level = map.level;
    if (level) level->on_corners = corners_only;
    return level;
  });
}

Map load_map_for(const Recipe& recipe, const fs::path& path, const FileResolver& resolver) {
  Recipe rules = recipe;
  const Drawing drawing = read_for(rules, path, true, resolver);
  Palette palette(drawing.names.size() + 1);
  const Model model(recipe);
  for (std::size_t index = 0; index < drawing.names.size(); ++index) {
    const std::string& name = palette[index].name = drawing.names[index];
    const auto has_symbol = [&](const PaletteEntry& entry) { return entry.symbol == name; };
    if (model.has_name(name) ||
        std::none_of(model.palette()->begin(), model.palette()->end(), has_symbol))
      continue;
    if (std::count_if(model.palette()->begin(), model.palette()->end(), has_symbol) > 1)
      fail("{}: several tiles have the symbol {}; verify the .json map", shown(path),
           in_quotes(name));
    palette[index].name =
        std::find_if(model.palette()->begin(), model.palette()->end(), has_symbol)->name;
  }
  palette.back().name.append(kBlankMark);
  Map map{drawing.size,  rules.wrap, {}, std::make_shared<Palette>(std::move(palette)),
          drawing.cells, {}};
  std::replace(map.cells.begin(), map.cells.end(), Drawing::kBlank,
               static_cast<std::uint16_t>(drawing.names.size()));
  return map;
}

}  // namespace tileloom
