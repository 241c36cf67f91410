#include "terrain_fields.hpp"

#include <algorithm>
#include <numeric>

namespace tileloom {
namespace {

constexpr std::size_t kSamples = 4096;
constexpr int kMiddleOfNoise = 32'500;
constexpr int kNever = -(1 << 27);

}  // namespace

TerrainFields::TerrainFields(const std::vector<std::vector<bool>>& meets, int patch)
    : noise_sizes_(meets.size(), patch * 6 / 5) {
  chain(meets);
  if (is_chained_) return;
  steps_.clear();
  for (std::size_t terrain = 0; terrain < meets.size(); ++terrain)
    steps_.push_back({terrain, terrain, terrain});
}

/// Where terrains follow one another, as deep water, water, grass and hills do, a noise for each
/// would put the deep beside the hills. So a chain climbs one noise, as it would a slope, and the
/// two longest run opposite ways from the terrain that meets the most.
void TerrainFields::chain(const std::vector<std::vector<bool>>& meets) {
  const auto meets_fewer = [](const std::vector<bool>& first, const std::vector<bool>& second) {
    return std::count(first.begin(), first.end(), true) <
           std::count(second.begin(), second.end(), true);
  };
  hub_ = std::max_element(meets.begin(), meets.end(), meets_fewer) - meets.begin();
  const std::size_t hub = hub_;
  steps_ = {{hub, hub, hub, 0}};
  std::vector<bool> is_placed(meets.size());
  is_placed[hub] = true;
  for (std::size_t next = 0; next < steps_.size(); ++next) {
    const std::size_t parent = steps_[next].terrain;
    for (std::size_t terrain = 0; terrain < meets.size(); ++terrain) {
      if (is_placed[terrain] || !meets[parent][terrain]) continue;
      is_placed[terrain] = true;
      steps_.push_back({terrain, parent, terrain});
    }
  }
  std::vector<int> lengths(meets.size(), 1);
  for (std::size_t index = steps_.size(); index-- > 1;)
    lengths[steps_[index].parent] =
        std::max(lengths[steps_[index].parent], lengths[steps_[index].terrain] + 1);
  is_chained_ = lengths[hub] > 2 && steps_.size() == meets.size();
  if (!is_chained_) return;

  const auto longest_after = [&](std::size_t parent) {
    Step* longest = nullptr;
    for (Step& step : steps_) {
      if (step.parent == parent && step.terrain != hub && step.noise == step.terrain &&
          (longest == nullptr || lengths[step.terrain] > lengths[longest->terrain]))
        longest = &step;
    }
    return longest;
  };
  // The slope is steep, so that side branches such as woods keep to the level ground.
  for (const int slope : {4, -4}) {
    if (Step* head = longest_after(hub)) *head = {head->terrain, hub, hub, slope};
  }
  for (std::size_t index = 1; index < steps_.size(); ++index) {
    const Step step = steps_[index];
    if (Step* next = longest_after(step.terrain))
      *next = {next->terrain, step.terrain, step.noise, step.slope};
  }
  noise_sizes_[hub] *= 2;
}

TerrainFields::Fields TerrainFields::on(const Plot& plot, Random random) const {
  std::vector<std::vector<std::uint16_t>> noises(steps_.size());
  Fields fields(steps_.size());
  for (const auto& [terrain, parent, noise, slope] : steps_) {
    if (noises[noise].empty())
      noises[noise] = smooth_noise(plot, noise_sizes_[noise], random.fork(noise));
    std::vector<int>& field = fields[terrain];
    field = parent != terrain ? fields[parent] : std::vector<int>(noises[noise].size());
    for (std::size_t cell = 0; cell < field.size(); ++cell)
      field[cell] += slope * (noises[noise][cell] - kMiddleOfNoise);
  }
  return fields;
}

TerrainFields::Heights TerrainFields::fit(const Fields& fields,
                                          const std::vector<std::int64_t>& quotas) const {
  const std::size_t cells = fields.front().size();
  const std::size_t count = std::min(cells, kSamples);
  Fields samples(fields.size(), std::vector<int>(count));
  for (std::size_t sample = 0; sample < count; ++sample) {
    const auto cell = static_cast<std::size_t>(
        count == cells ? sample : sample * std::uint64_t{2'654'435'761} % cells);
    for (std::size_t terrain = 0; terrain < fields.size(); ++terrain)
      samples[terrain][sample] = fields[terrain][cell];
  }
  const std::int64_t total =
      std::max<std::int64_t>(1, std::accumulate(quotas.begin(), quotas.end(), std::int64_t{0}));
  Heights heights(fields.size());
  std::vector<int> needed(count);
  // Along a chain, a correction moves on by one terrain in each sweep.
  for (int sweep = 0; sweep < (is_chained_ ? 24 : 4); ++sweep) {
    for (std::size_t terrain = 0; terrain < fields.size(); ++terrain) {
      std::fill(needed.begin(), needed.end(), 2 * kNever);
      for (std::size_t other = 0; other < fields.size(); ++other) {
        for (std::size_t sample = 0; sample < count && other != terrain; ++sample)
          needed[sample] = std::max(
              needed[sample], samples[other][sample] + heights[other] - samples[terrain][sample]);
      }
      const std::int64_t wins = quotas[terrain] * std::ssize(needed) / total;
      const auto last = needed.begin() + std::min<std::int64_t>(wins, std::ssize(needed) - 1);
      std::nth_element(needed.begin(), last, needed.end());
      heights[terrain] = quotas[terrain] == 0 ? kNever : std::max(*last, kNever / 2);
    }
  }
  return heights;
}

std::vector<std::uint8_t> TerrainFields::highest_of(const Fields& fields, const Heights& heights) {
  std::vector<std::uint8_t> winners(fields.front().size());
  std::vector<int> highest(winners.size(), 4 * kNever);
  for (std::size_t terrain = 0; terrain < fields.size(); ++terrain) {
    for (std::size_t cell = 0; cell < winners.size(); ++cell) {
      const int height = fields[terrain][cell] + heights[terrain];
      winners[cell] = height > highest[cell] ? static_cast<std::uint8_t>(terrain) : winners[cell];
      highest[cell] = std::max(highest[cell], height);
    }
  }
  return winners;
}

}  // namespace tileloom
