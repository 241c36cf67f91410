#include "adjacency.hpp"

#include <algorithm>
#include <optional>

#include "fail.hpp"
#include "interner.hpp"
#include "orientation.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

/// For each variant, its sorted list for one side, if it gives one.
using Lists = std::vector<std::optional<TileList>>;

PerSide<Lists> resolve_lists(const std::vector<Tile>& tiles, const Variants& variants) {
  PerSide<Lists> lists;
  lists.fill(Lists(variants.count()));
  for (TileId id = 0; id < variants.count(); ++id) {
    const Variant& variant = variants[id];
    const Tile& tile = tiles[variant.source];
    for (const Direction side : kDirections) {
      const auto& names = tile.neighbors[side];
      if (!names) continue;
      TileList& list = lists[oriented(side, variant.orientation)][id].emplace();
      within(formatted("tile {}, {} neighbors", in_quotes(tile.name), side_name(side)), [&] {
        for (const std::string& name : *names) {
          list.push_back(variants.moved(variants.named(name), variant.orientation));
        }
      });
      sort_unique(list);
    }
  }
  return lists;
}

AxisRules match_edges(const Variants& variants, Direction forward) {
  Interner<std::string> labels;
  const auto keys = [&](Direction side) {
    std::vector<std::u16string> all;
    for (const Variant& variant : variants.all()) {
      std::u16string& key = all.emplace_back();
      for (const std::string& label : variant.edges[side]) {
        const int number = labels.intern(label);
        key += {static_cast<char16_t>(number), static_cast<char16_t>(number >> 16)};
      }
    }
    return all;
  };
  const std::vector<std::u16string> forward_keys = keys(forward);
  return matching_keys(forward_keys, keys(opposite(forward)));
}

std::vector<TileList> followers_by_edges(const Variants& variants, Direction forward) {
  std::map<Edge, TileList> showing;
  for (TileId tile = 0; tile < variants.count(); ++tile) {
    if (variants[tile].has_edges())
      showing[variants[tile].edges[opposite(forward)]].push_back(tile);
  }
  std::vector<TileList> followers;
  for (const Variant& variant : variants.all())
    followers.push_back(showing[variant.edges[forward]]);
  return followers;
}

/// Adds the pairs listed on `side` to `followers`, unless the other tile's list disagrees.
void add_listed(const PerSide<Lists>& lists, Direction side, std::vector<TileList>& followers,
                std::vector<OneSidedRule>& one_sided) {
  for (std::size_t index = 0; index < followers.size(); ++index) {
    const auto tile = static_cast<TileId>(index);
    for (const TileId neighbor : lists[side][tile].value_or(TileList{})) {
      const auto& reply = lists[opposite(side)][neighbor];
      if (reply && !std::binary_search(reply->begin(), reply->end(), tile)) {
        one_sided.push_back({tile, side, neighbor});
      } else if (sign_of(side) > 0) {
        followers[tile].push_back(neighbor);
      } else {
        followers[neighbor].push_back(tile);
      }
    }
  }
}

}  // namespace

Adjacency find_adjacency(const std::vector<Tile>& tiles, const Variants& variants) {
  const bool edges_only = std::all_of(variants.all().begin(), variants.all().end(),
                                      [](const Variant& variant) { return variant.has_edges(); });
  const PerSide<Lists> lists = resolve_lists(tiles, variants);
  Adjacency adjacency;
  for (const Direction forward : std::span(kForward).first(variants.layered() ? 3 : 2)) {
    // Labels alone need no list of pairs, of which there can be hundreds of millions.
    if (edges_only) {
      adjacency.axes.push_back(match_edges(variants, forward));
      continue;
    }
    std::vector<TileList> followers = followers_by_edges(variants, forward);
    add_listed(lists, forward, followers, adjacency.one_sided);
    add_listed(lists, opposite(forward), followers, adjacency.one_sided);
    for (TileList& list : followers) sort_unique(list);
    adjacency.axes.push_back(listed_pairs(followers));
  }
  return adjacency;
}

std::string describe(const OneSidedRule& rule, const Variants& variants) {
  return formatted(
      "{0} lists {1} on its {2} side, but {1} does not list {0} on its {3} side; add it there, or "
      "remove it here",
      in_quotes(variants[rule.tile].name), in_quotes(variants[rule.neighbor].name),
      side_name(rule.side), side_name(opposite(rule.side)));
}

}  // namespace tileloom
