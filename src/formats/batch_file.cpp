// The samples.xml of Maxim Gumin's WaveFunctionCollapse, in its present layout and its older one.
#include <algorithm>
#include <limits>

#include "fail.hpp"
#include "loaders.hpp"
#include "memory_budget.hpp"
#include "paths.hpp"
#include "tileloom/limits.hpp"
#include "value_codecs.hpp"
#include "xml.hpp"

namespace tileloom {
namespace {

namespace fs = std::filesystem;

int number_of(const pugi::xml_node& node, const char* name, int fallback,
              int least = std::numeric_limits<int>::min()) {
  if (!node.attribute(name)) return fallback;
  return within(name, [&] {
    return static_cast<int>(read_integer(number_from_text(node.attribute(name).value()), least,
                                         std::numeric_limits<int>::max()));
  });
}

bool has_numbered_ground(const pugi::xml_node& node) {
  return parse_number(node.attribute("ground").value()).has_value();
}

class BatchReader {
 public:
  BatchReader(const pugi::xml_node& root, fs::path folder, LoadOptions options)
      : folder_(std::move(folder)), options_(std::move(options)) {
    for (const pugi::xml_node& node : root.children()) {
      const bool is_old_set =
          std::string_view(node.name()) == "simpletiled" && !options_.lister(folder_ / "tilesets");
      is_old_ = is_old_ || is_old_set || has_numbered_ground(node);
    }
  }

  BatchEntry read(const pugi::xml_node& node, bool is_sample) {
    BatchEntry entry;
    entry.name = node.attribute("name").value();
    if (entry.name.empty()) fail("it needs a name");
    entry.recipe = is_sample ? sample_of(node, entry.name) : tile_set_of(node, entry.name);
    const int tiled_side = is_old_ ? 10 : 24;
    const int side = number_of(node, "size", is_sample ? 48 : tiled_side, 1);
    entry.recipe.size = {number_of(node, "width", side, 1), number_of(node, "height", side, 1)};
    entry.recipe.wrap.x = entry.recipe.wrap.y = switch_of(node, "periodic", false);
    const std::string_view heuristic = node.attribute("heuristic").value();
    if (heuristic == "MRV") entry.recipe.order = Order::kFewest;
    if (heuristic == "Scanline") entry.recipe.order = Order::kScanline;
    if (const int seed = number_of(node, "seed", -1); seed >= 0)
      entry.recipe.seed = std::to_string(seed);
    entry.count = number_of(node, "screenshots", 2, 0);
    entry.with_text = !is_sample && switch_of(node, "textOutput", false);
    entry.black_background = switch_of(node, "blackBackground", switch_of(node, "black", false));
    if (const int limit = number_of(node, "limit", -1); limit >= (is_old_ ? 1 : 0))
      entry.choices = limit;
    maps_ += std::max(entry.count, 1);
    if (maps_ > limits::kBatchMaps)
      fail("the batch is past the limit of {} maps", limits::kBatchMaps);
    budget_.take(memory_of(entry.recipe.sample));
    for (const Tile& tile : entry.recipe.tiles)
      budget_.take(std::int64_t{sizeof tile} + memory_of(tile.art));
    return entry;
  }

 private:
  [[nodiscard]] Recipe sample_of(const pugi::xml_node& node, const std::string& name) const {
    Recipe recipe;
    recipe.sample = load_companion(folder_ / "samples", name + ".png", options_.resolver);
    recipe.pattern = number_of(node, "N", is_old_ ? 2 : 3);
    recipe.symmetry = number_of(node, "symmetry", 8);
    recipe.wrap_input = switch_of(node, "periodicInput", true);
    const int ground = has_numbered_ground(node)
                           ? number_of(node, "ground", 0)
                           : -static_cast<int>(switch_of(node, "ground", false));
    recipe.ground = ground != 0;
    if (recipe.ground) recipe.ground_pattern = ground;
    return recipe;
  }

  Recipe tile_set_of(const pugi::xml_node& node, const std::string& name) {
    options_.subset = node.attribute("subset").value();
    const bool among_samples =
        options_.lister(companion_path(folder_ / "samples", name)).has_value();
    return load_recipe(among_samples ? companion_path(folder_ / "samples", name) / "data.xml"
                                     : companion_path(folder_ / "tilesets", name + ".xml"),
                       options_);
  }

  fs::path folder_;
  LoadOptions options_;
  bool is_old_ = false;
  std::int64_t maps_ = 0;
  MemoryBudget budget_;
};

}  // namespace

std::optional<std::vector<BatchEntry>> load_batch(const fs::path& path,
                                                  const LoadOptions& options) {
  if (extension_of(path) != ".xml" || options.lister(path)) return std::nullopt;
  const std::string bytes = options.resolver(path);
  return within(shown(path), [&]() -> std::optional<std::vector<BatchEntry>> {
    const pugi::xml_document document = parse_xml(bytes);
    const pugi::xml_node root = document.child("samples");
    if (!root) return std::nullopt;
    BatchReader reader(root, path.parent_path(), options);
    std::vector<BatchEntry> entries;
    for (const pugi::xml_node& node : root.children()) {
      const std::string_view kind = node.name();
      if (kind != "overlapping" && kind != "simpletiled") continue;
      entries.push_back(within(
          formatted("entry {} ({})", entries.size() + 1, in_quotes(node.attribute("name").value())),
          [&] { return reader.read(node, kind == "overlapping"); }));
    }
    if (entries.empty()) fail("there is no <overlapping> or <simpletiled> inside <samples>");
    return entries;
  });
}

}  // namespace tileloom
