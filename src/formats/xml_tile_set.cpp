// The tile sets of Maxim Gumin's WaveFunctionCollapse. docs/inputs.md describes the format.
#include <algorithm>
#include <cmath>

#include <map>

#include <set>
#include <sstream>

#include "fail.hpp"
#include "loaders.hpp"
#include "paths.hpp"
#include "pixels.hpp"
#include "rules.hpp"
#include "text.hpp"
#include "xml.hpp"

namespace tileloom {
namespace {

/// For each variant of a tile, the variant that an anticlockwise turn makes of it, and a mirror.
struct SymmetryClass {
  std::string_view letter;
  std::string_view turned;
  std::string_view mirrored;
};

constexpr std::array<SymmetryClass, 6> kSymmetries{{{"x", "0", "0"},
                                                    {"i", "10", "01"},
                                                    {"\\", "10", "10"},
                                                    {"l", "1230", "1032"},
                                                    {"t", "1230", "0321"},
                                                    {"f", "12307456", "45670123"}}};

const SymmetryClass& symmetry_named(std::string_view letter) {
  for (const SymmetryClass& symmetry : kSymmetries) {
    if (symmetry.letter == ascii_lower(letter)) return symmetry;
  }
  fail("the symmetry {} is not one of X, I, \\, L, T and F", in_quotes(letter));
}

/// Variant k is the bitmap turned anticlockwise k times, and from 4 on mirrored afterwards.
Orientation orientation_of(int variant) {
  return variant < 4 ? Orientation{(4 - variant) % 4 * 90} : Orientation{variant % 4 * 90, true};
}

double weight_of(const pugi::xml_node& tile) {
  const char* text = tile.attribute("weight").as_string("1");
  const double weight = parse_number(text).value_or(-1);
  if (weight < 0) {
    fail("the weight {} is not a number of 0 or more, written with a dot", in_quotes(text));
  }
  return weight;
}

std::vector<std::string> names_of(const pugi::xml_node& parent, const char* child) {
  std::vector<std::string> names;
  for (const pugi::xml_node& node : parent.children(child)) {
    names.emplace_back(node.attribute("name").value());
  }
  return names;
}

/// A misspelt attribute or element would otherwise be passed over, and give other rules.
void require_known_names(const pugi::xml_node& node) {
  struct Element {
    std::vector<std::string> attributes;
    std::vector<std::string> children;
  };
  static const std::map<std::string, Element> kElements{
      {"set", {{"unique", "size"}, {"tiles", "neighbors", "subsets"}}},
      {"tiles", {{}, {"tile"}}},
      {"tile", {{"name", "symmetry", "weight"}, {}}},
      {"neighbors", {{}, {"neighbor"}}},
      {"neighbor", {{"left", "right"}, {}}},
      {"subsets", {{}, {"subset"}}},
      {"subset", {{"name"}, {"tile"}}}};
  const auto require = [&](const std::string& name, const std::vector<std::string>& known) {
    if (std::find(known.begin(), known.end(), name) != known.end()) return true;
    // Anything else is an extension by some other tool, which does the rules no harm.
    if (is_near_any(name, known)) {
      fail("<{}> has no {}{}", node.name(), in_quotes(name), did_you_mean(name, known));
    }
    return false;
  };
  const Element& element = kElements.at(node.name());
  for (const pugi::xml_attribute& attribute : node.attributes())
    require(attribute.name(), element.attributes);
  for (const pugi::xml_node& child : node.children()) {
    if (require(child.name(), element.children)) require_known_names(child);
  }
}

class TileSetReader {
 public:
  TileSetReader(const pugi::xml_node& set, const std::filesystem::path& path,
                const LoadOptions& options)
      : options_(options),
        // The older layout keeps data.xml among the bitmaps.
        folder_(ascii_lower(utf8_of(path.stem())) == "data" ? path.parent_path()
                                                            : path.parent_path() / path.stem()),
        unique_(switch_of(set, "unique", false)),
        all_names_(names_of(set.child("tiles"), "tile")),
        known_(all_names_.begin(), all_names_.end()) {
    if (all_names_.empty()) fail("there is no <tile> inside <tiles>");
    const std::set<std::string> kept = kept_names(set);
    require_tile_count(kept.size(), "tiles", "use fewer tiles");
    for (const pugi::xml_node& tile : set.child("tiles").children("tile")) {
      const std::string name = tile.attribute("name").value();
      if (kept.contains(name)) within("tile " + in_quotes(name), [&] { add_tile(name, tile); });
    }
    for (const pugi::xml_node& line : set.child("neighbors").children("neighbor")) add_line(line);
  }

  Recipe recipe() {
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
      for (const Direction side : directions(false)) {
        TileList& beside = beside_[tile][side];
        sort_unique(beside);
        auto& names = tiles_[tile].neighbors[side].emplace();
        for (const TileId neighbor : beside) names.push_back(tiles_[neighbor].name);
      }
    }
    Recipe recipe;

    recipe.tiles = std::move(tiles_);
    return recipe;
  }

 private:
  void require_known(const std::string& name) const {
    if (!known_.contains(name)) {
      fail("there is no tile {}{}", in_quotes(name), did_you_mean(name, all_names_));
    }
  }

  [[nodiscard]] std::set<std::string> kept_names(const pugi::xml_node& set) const {
    if (options_.subset.empty()) return known_;
    const pugi::xml_node subsets = set.child("subsets");
    const auto subset = subsets.find_child_by_attribute("subset", "name", options_.subset.c_str());
    if (!subset) {
      const std::vector<std::string> names = names_of(subsets, "subset");
      fail("there is no subset {}{}", in_quotes(options_.subset),
           names.empty()
               ? "; this set has none"
               : did_you_mean(options_.subset, names) + " The set has " + listed_names(names));
    }
    const std::vector<std::string> names = names_of(subset, "tile");
    within("subset " + in_quotes(options_.subset), [&] {
      if (names.empty()) fail("it has no tiles");
      for (const std::string& name : names) require_known(name);
    });
    return {names.begin(), names.end()};
  }

  void add_tile(const std::string& name, const pugi::xml_node& node) {
    if (name.empty() || name.contains(' ')) fail("a name must be one word");
    const SymmetryClass& symmetry = symmetry_named(node.attribute("symmetry").as_string("X"));
    const auto first = static_cast<TileId>(tiles_.size());
    if (!first_variant_.emplace(name, first).second) fail("it is listed twice");
    require_tile_count(first + symmetry.turned.size(), "tiles, counting turns and mirrors",
                       "use fewer tiles");
    const Image drawn =
        unique_ ? Image() : load_companion(folder_, name + ".png", options_.resolver);
    require_art_pixels(pixels_ += std::ssize(drawn.pixels()) * std::ssize(symmetry.turned));
    for (int variant = 0; variant < std::ssize(symmetry.turned); ++variant) {
      const Orientation orientation = orientation_of(variant);
      Tile& tile = tiles_.emplace_back();
      tile.name = formatted("{} {}", name, variant);
      tile.weight = weight_of(node);
      tile.variant_of = {name, orientation.rotation, orientation.mirrored};
      tile.art = unique_ ? load_companion(folder_, tile.name + ".png", options_.resolver)
                         : oriented(drawn, orientation);
      if (unique_) require_art_pixels(pixels_ += std::ssize(tile.art.pixels()));
      turned_.push_back(static_cast<TileId>(first + symmetry.turned[variant] - '0'));
      mirrored_.push_back(static_cast<TileId>(first + symmetry.mirrored[variant] - '0'));
    }
    beside_.resize(tiles_.size());
  }

  /// Reads "name k". Nothing if the subset leaves the tile out.
  [[nodiscard]] std::optional<TileId> variant_named(const char* reference) const {
    std::istringstream words(reference);
    std::string name;
    std::string number = "0";
    std::string rest;
    words >> name >> number >> rest;
    require_known(name);
    if (number.size() != 1 || number[0] < '0' || number[0] > '7' || !rest.empty()) {
      fail("after the name there may be only a number from 0 to 7");
    }
    const auto first = first_variant_.find(name);
    if (first == first_variant_.end()) return std::nullopt;
    const int transform = number[0] - '0';
    TileId tile = first->second;
    for (int turn = 0; turn < transform % 4; ++turn) tile = turned_[tile];
    return transform < 4 ? tile : mirrored_[tile];
  }

  void add_line(const pugi::xml_node& line) {
    const auto end = [&](const char* attribute) {
      const char* reference = line.attribute(attribute).value();
      return within(formatted("<neighbor {}={}>", attribute, in_quotes(reference)),
                    [&] { return variant_named(reference); });
    };
    const std::optional<TileId> left = end("left");
    const std::optional<TileId> right = end("right");
    if (!left || !right) return;
    allow_with_mirror(*left, *right);
    allow_with_mirror(turned_[turned_[*right]], turned_[turned_[*left]]);
  }

  void allow_with_mirror(TileId left, TileId right) {
    allow_with_turn(left, right);
    allow_with_turn(mirrored_[right], mirrored_[left]);
  }

  void allow_with_turn(TileId left, TileId right) {
    beside_[left][kEast].push_back(right);
    beside_[right][kWest].push_back(left);
    beside_[turned_[left]][kNorth].push_back(turned_[right]);
    beside_[turned_[right]][kSouth].push_back(turned_[left]);
  }

  const LoadOptions& options_;
  std::filesystem::path folder_;
  bool unique_;
  std::vector<std::string> all_names_;
  std::set<std::string> known_;
  std::map<std::string, TileId> first_variant_;
  std::vector<Tile> tiles_;
  TileList turned_;
  TileList mirrored_;
  std::vector<PerSide<TileList>> beside_;
  std::int64_t pixels_ = 0;
};

}  // namespace

Recipe load_xml_tile_set(const std::string& xml, const std::filesystem::path& path,
                         const LoadOptions& options) {
  const pugi::xml_document document = parse_xml(xml);
  if (!document.child("samples").empty())
    fail("this is a batch file, which only `tileloom generate` can run");
  const pugi::xml_node set = document.child("set");
  if (!set) {
    fail("not a tile set: the outermost element is {}, not \"set\"",
         in_quotes(document.document_element().name()));
  }
  require_known_names(set);
  return TileSetReader(set, path, options).recipe();
}

}  // namespace tileloom
