#include "terrain_plan.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "fail.hpp"
#include "terrains.hpp"
#include "text.hpp"

namespace tileloom {
namespace {

constexpr int kDefaultPatch = 12;
constexpr std::uint8_t kFar = 6;
constexpr std::size_t kMostTerrains = 64;

/// Windows of several cells draw shapes that cannot shrink to fit a small patch.
int default_patch(const Problem& problem) {
  const Patterns* patterns = problem.model->patterns();
  return patterns != nullptr && patterns->side() > 1 ? 2 * kDefaultPatch : kDefaultPatch;
}

using Labels = std::vector<std::array<std::string, 4>>;

bool is_pure(const std::array<std::string, 4>& labels) {
  return !labels[0].empty() && std::count(labels.begin(), labels.end(), labels[0]) == 4;
}

/// For each label, the others that some tile shows with it.
std::map<std::string, std::set<std::string>> meetings(const Labels& labels) {
  std::map<std::string, std::set<std::string>> met;
  for (const auto& tile : labels) {
    for (const std::string& label : tile) met[label].insert(tile.begin(), tile.end());
  }
  return met;
}

}  // namespace

TerrainPlan::TerrainPlan(const Problem& problem, const Recipe& recipe)
    : problem_(problem), patch_(recipe.patch.value_or(default_patch(problem))) {
  const bool has_corners = std::any_of(recipe.tiles.begin(), recipe.tiles.end(),
                                       [](const Tile& tile) { return !tile.corners[0].empty(); });
  if (!recipe.shares.empty() && (patch_ == 0 || !recipe.terrain.empty()))
    fail(R"(shares: these need a "patch" above 0, and cannot go with a "terrain" to dress)");
  const bool by_default = has_corners && recipe.guides.empty() && recipe.terrain.empty();
  if (recipe.shares.empty() && (patch_ == 0 || !(by_default || recipe.patch))) return;

  const Labels labels = quarter_labels(*problem.model);
  const auto met = meetings(labels);
  std::int64_t rest = kWhole;
  bool all_are_labels = true;
  for (const auto& [name, percent] : recipe.shares) {
    const std::int64_t share = std::llround(std::clamp(percent, -1.0, 101.0) * (kWhole / 100.0));
    terrains_.push_back({name, true, share, within("shares", [&, &word = name] {
                           return quarters_named(*problem.model, word);
                         })});
    all_are_labels = all_are_labels && met.contains(name);
    rest -= share;
    if (share < 0 || rest < -kWhole / 1000)
      fail("shares: they must be 0 or more, and add up to 100 at most");
  }
  rest = std::max<std::int64_t>(rest, 0);
  if (all_are_labels) {
    add_other_labels(labels, rest);
    measure_by_labels(labels);
  } else {
    measure_by_tiles(rest);
  }
  if (terrains_.size() > kMostTerrains)
    fail(R"(there are more than {} terrains to lay out, which is the limit; set "patch" to 0)",
         kMostTerrains);
  if (recipe.shares.empty() && terrains_.size() < 2) {
    if (recipe.patch)
      fail(R"(patch: no two terrains have a tile of their own; name tiles or tags in "shares")");
    terrains_.clear();
    return;
  }
  std::vector<std::vector<bool>> meets;
  for (const Terrain& terrain : terrains_) {
    std::vector<bool>& row = meets.emplace_back();
    for (const Terrain& other : terrains_)
      row.push_back(!all_are_labels || met.at(terrain.name).contains(other.name));
  }
  fields_ = TerrainFields(meets, patch_);
}

/// The rest goes to each label that has a tile of its own. The more terrains it meets the more it
/// gets, as a background should; and the fourth root of its weight is its probability in Tiled.
void TerrainPlan::add_other_labels(const Labels& labels, std::int64_t rest) {
  std::map<std::string, double> claims;
  const auto met = meetings(labels);
  for (std::size_t tile = 0; tile < labels.size(); ++tile) {
    const double weight = problem_.model->rules().weight(static_cast<TileId>(tile));
    if (!is_pure(labels[tile]) || weight == 0) continue;
    const auto others = static_cast<double>(met.at(labels[tile][0]).size() - 1);
    double& claim = claims[labels[tile][0]];
    claim = std::max(claim, std::sqrt(std::sqrt(weight)) * std::sqrt(others));
  }
  for (const Terrain& asked : terrains_) claims.erase(asked.name);
  std::erase_if(claims, [](const auto& claim) { return claim.second == 0; });
  double total = 0;
  for (const auto& claim : claims) total += claim.second;
  for (const auto& [name, claim] : claims)
    terrains_.push_back(
        {name, false, static_cast<std::int64_t>(static_cast<double>(rest) * claim / total)});
}

void TerrainPlan::measure_by_labels(const Labels& labels) {
  const auto met = meetings(labels);
  for (Terrain& terrain : terrains_) {
    std::map<std::string, std::uint8_t> steps{{terrain.name, 0}};
    std::vector<std::string> waiting{terrain.name};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const std::uint8_t step = std::min<std::uint8_t>(kFar, steps[waiting[next]] + 1);
      for (const std::string& other : met.at(waiting[next])) {
        if (steps.emplace(other, step).second) waiting.push_back(other);
      }
    }
    terrain.distances.resize(problem_.rules().tile_count());
    for (std::size_t tile = 0; tile < labels.size(); ++tile) {
      for (int corner = 0; corner < 4; ++corner)
        terrain.distances[tile][corner] = steps.emplace(labels[tile][corner], kFar).first->second;
    }
  }
}

/// All tiles that count toward no share are one more terrain.
void TerrainPlan::measure_by_tiles(std::int64_t rest) {
  Terrain others{"", false, rest, std::vector<int>(problem_.model->palette()->size(), 4)};
  for (const Terrain& terrain : terrains_) {
    for (std::size_t entry = 0; entry < others.quarters.size(); ++entry)
      others.quarters[entry] -= terrain.quarters[entry];
  }
  terrains_.push_back(std::move(others));
  const Model& model = *problem_.model;
  for (Terrain& terrain : terrains_) {
    TileList entries;
    for (std::size_t entry = 0; entry < terrain.quarters.size(); ++entry) {
      if (terrain.quarters[entry] > 2) entries.push_back(static_cast<TileId>(entry));
    }
    terrain.distances.assign(problem_.rules().tile_count(), {kFar, kFar, kFar, kFar});
    TileList wave = model.tiles_showing(entries, {});
    for (std::uint8_t step = 0; step < kFar; ++step) {
      TileList beyond;
      for (const TileId tile : wave) {
        if (terrain.distances[tile][0] < kFar) continue;
        terrain.distances[tile].fill(step);
        for (const Direction side : directions(false))
          beyond.insert(beyond.end(), model.rules().beside(tile, side).begin(),
                        model.rules().beside(tile, side).end());
      }
      wave = std::move(beyond);
    }
  }
}

TerrainPlan::Quotas TerrainPlan::first_quotas() const {
  Quotas quotas;
  for (const Terrain& terrain : terrains_) quotas.push_back(terrain.share);
  return quotas;
}

std::vector<std::uint8_t> TerrainPlan::lay_out(const Plot& plot, const Quotas& quotas,
                                               Random random) const {
  if (empty()) return std::vector<std::uint8_t>(plot.grid.stride(2));
  const auto fields = fields_.on(plot, random);
  return TerrainFields::highest_of(fields, fields_.fit(fields, quotas));
}

std::vector<std::uint8_t> TerrainPlan::lay_out(const Plot& plot, const Heights& heights,
                                               Random random) const {
  if (empty()) return std::vector<std::uint8_t>(plot.grid.stride(2));
  return TerrainFields::highest_of(fields_.on(plot, random), heights);
}

TerrainPlan::Heights TerrainPlan::heights_on_plane(const Quotas& quotas, Random random) const {
  if (empty()) return {};
  // The samples lie in different blots, and out of step with the lattice of the noise.
  return fields_.fit(fields_.on({{{64, 64}, {}}, {}, patch_ * 194 / 100 + 1}, random), quotas);
}

TerrainPlan::Quotas TerrainPlan::measure(const Map& map) const {
  std::vector<std::int64_t> counts(map.palette->size());
  for (const std::uint16_t entry : map.cells) ++counts[entry];
  Quotas measured;
  for (const Terrain& terrain : terrains_) {
    if (terrain.asked)
      measured.push_back(std::inner_product(counts.begin(), counts.end(), terrain.quarters.begin(),
                                            std::int64_t{0}) *
                         kWhole / (4 * std::ssize(map.cells)));
  }
  return measured;
}

std::optional<Failure> TerrainPlan::complaint(const Quotas& measured, int points) const {
  std::optional<Failure> worst;
  std::int64_t most = points * kWhole / 100 - 1;
  for (std::size_t index = 0; index < measured.size(); ++index) {
    const Terrain& terrain = terrains_[index];
    if (std::abs(measured[index] - terrain.share) <= most) continue;
    most = std::abs(measured[index] - terrain.share);
    const std::string name = "the share of " + in_quotes(terrain.name);
    worst = {formatted("{} was not met: it came to {}%, not {}%", name,
                       measured[index] * 100 / kWhole, terrain.share * 100 / kWhole),
             {},
             {name}};
  }
  return worst;
}

void TerrainPlan::correct(Quotas& quotas, const Quotas& measured) const {
  std::int64_t rest = kWhole;
  std::int64_t first_rest = 0;
  for (std::size_t index = 0; index < quotas.size(); ++index) {
    if (index < measured.size()) {
      quotas[index] = std::clamp<std::int64_t>(
          quotas[index] + terrains_[index].share - measured[index], 0, kWhole);
      rest -= quotas[index];
    } else {
      first_rest += terrains_[index].share;
    }
  }
  for (std::size_t index = measured.size(); index < quotas.size() && first_rest > 0; ++index)
    quotas[index] = std::max<std::int64_t>(rest, 0) * terrains_[index].share / first_rest;
}

}  // namespace tileloom
