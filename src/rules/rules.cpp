#include "rules.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "fail.hpp"
#include "interner.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

std::vector<FaceId> number_faces(const std::vector<std::u16string>& keys,
                                 Interner<std::u16string>& faces) {
  std::vector<FaceId> numbers;
  numbers.reserve(keys.size());
  for (const std::u16string& key : keys) numbers.push_back(static_cast<FaceId>(faces.intern(key)));
  return numbers;
}

std::vector<TileList> tiles_by_face(const std::vector<FaceId>& faces) {
  std::vector<TileList> tiles(*std::max_element(faces.begin(), faces.end()) + 1);
  for (std::size_t tile = 0; tile < faces.size(); ++tile) {
    tiles[faces[tile]].push_back(static_cast<TileId>(tile));
  }
  return tiles;
}

}  // namespace

void sort_unique(TileList& list) {
  std::sort(list.begin(), list.end());
  list.erase(std::unique(list.begin(), list.end()), list.end());
}

AxisRules matching_keys(const std::vector<std::u16string>& forward,
                        const std::vector<std::u16string>& backward) {
  Interner<std::u16string> forward_faces;
  Interner<std::u16string> backward_faces;
  AxisRules axis{number_faces(forward, forward_faces), number_faces(backward, backward_faces), {}};
  for (int face = 0; face < forward_faces.size(); ++face) {
    if (const auto partner = backward_faces.find(forward_faces.keys()[face])) {
      axis.fits.emplace_back(face, *partner);
    }
  }
  return axis;
}

AxisRules listed_pairs(const std::vector<TileList>& allowed) {
  std::vector<std::u16string> followers;
  followers.reserve(allowed.size());
  for (const TileList& list : allowed) followers.emplace_back(list.begin(), list.end());
  Interner<std::u16string> forward_faces;
  AxisRules axis;
  axis.forward = number_faces(followers, forward_faces);

  std::vector<std::u16string> leaders(allowed.size());
  for (int face = 0; face < forward_faces.size(); ++face) {
    for (const char16_t tile : forward_faces.keys()[face]) {
      leaders[tile] += static_cast<char16_t>(face);
    }
  }
  Interner<std::u16string> backward_faces;
  axis.backward = number_faces(leaders, backward_faces);
  for (int face = 0; face < backward_faces.size(); ++face) {
    for (const char16_t leader : backward_faces.keys()[face]) axis.fits.emplace_back(leader, face);
  }
  return axis;
}

Rules::Rules(const std::vector<double>& weights, const std::vector<AxisRules>& axes)
    : layered_(axes.size() == 3) {
  // Sums and quotients of doubles are exactly specified, so these agree on every platform.
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (const double weight : weights) {
    const double share = weight > 0 ? std::max(1.0, std::round(weight / total * kTotalWeight)) : 0;
    weights_.push_back(static_cast<std::uint32_t>(share));
  }
  for (std::size_t axis = 0; axis < axes.size(); ++axis) add_axis(kForward[axis], axes[axis]);
  loose_ = !layered_ && std::all_of(sides().begin(), sides().end(),
                                    [&](Direction free) { return has_all_faces_without(free); });
}

bool Rules::has_all_faces_without(Direction free) const {
  std::int64_t combinations = 1;
  for (const Direction side : sides()) combinations *= side == free ? 1 : face_count(side);
  if (combinations > tile_count()) return false;
  std::vector<bool> present(combinations);
  for (const TileId tile : weighted_tiles()) {
    std::size_t index = 0;
    for (const Direction side : sides()) {
      if (side != free) index = index * face_count(side) + face(tile, side);
    }
    present[index] = true;
  }
  return std::find(present.begin(), present.end(), false) == present.end();
}

void Rules::add_axis(Direction forward, const AxisRules& axis) {
  const std::vector<TileList> leaders = tiles_by_face(axis.forward);
  const std::vector<TileList> followers = tiles_by_face(axis.backward);
  Side& ahead = sides_[forward] = {axis.forward, std::vector<TileList>(leaders.size())};
  Side& behind =
      sides_[opposite(forward)] = {axis.backward, std::vector<TileList>(followers.size())};
  const auto append = [](TileList& list, const TileList& more) {
    list.insert(list.end(), more.begin(), more.end());
  };
  for (const auto& [leading, following] : axis.fits) {
    append(ahead.beside[leading], followers[following]);
    append(behind.beside[following], leaders[leading]);
  }
  for (Side* side : {&ahead, &behind}) {
    for (TileList& list : side->beside) std::sort(list.begin(), list.end());
  }
}

Rules Rules::with_wildcard() const {
  Rules more = *this;
  more.weights_.push_back(0);
  for (const Direction direction : sides()) {
    Side& side = more.sides_[direction];
    for (TileList& beside : side.beside) beside.push_back(static_cast<TileId>(tile_count()));
    side.face.push_back(static_cast<FaceId>(side.beside.size()));
    side.beside.push_back(more.tiles_where([](TileId) { return true; }));
  }
  return more;
}

Mix Rules::mix_of(const TileList& tiles) const {
  Mix mix;
  for (const TileId tile : tiles) mix.emplace_back(tile, chance(tile));
  return mix;
}

std::int64_t Rules::pair_count(Direction side) const {
  std::int64_t pairs = 0;
  for (const FaceId face : sides_[side].face) pairs += std::ssize(beside_face(face, side));
  return pairs;
}

std::vector<bool> live_tiles(const Rules& rules, std::span<const Direction> sides) {
  std::vector<bool> live(rules.tile_count(), true);
  TileList dead;
  const auto remove = [&](TileId tile) {
    if (live[tile]) dead.push_back(tile);
    live[tile] = false;
  };
  // For each tile and side, the live tiles that fit there.
  PerSide<std::vector<std::size_t>> partners;
  for (const Direction side : sides) {
    for (TileId tile = 0; tile < static_cast<TileId>(live.size()); ++tile) {
      partners[side].push_back(rules.beside(tile, side).size());
      if (partners[side].back() == 0) remove(tile);
    }
  }
  while (!dead.empty()) {
    const TileId gone = dead.back();
    dead.pop_back();
    for (const Direction side : sides) {
      for (const TileId tile : rules.beside(gone, opposite(side))) {
        if (--partners[side][tile] == 0) remove(tile);
      }
    }
  }
  return live;
}

void require_tile_count(std::size_t count, std::string_view things, std::string_view cure) {
  if (count > limits::kTiles) {
    fail("there are more than {} {}, which is the limit; {}", limits::kTiles, things, cure);
  }
}

}  // namespace tileloom
