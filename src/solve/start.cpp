#include "start.hpp"

#include <algorithm>
#include <numeric>

namespace tileloom {
namespace {

/// Each culprit costs a pass, and a longer list would help nobody.
constexpr std::size_t kMostCulprits = 8;

}  // namespace

Start::Start(const Problem& problem, Wave& wave, const StartSets* base)
    : problem_(problem), wave_(wave), base_(base), suspects_(problem.restrictions.size()) {}

void Start::begin_pass() {
  const TileList weighted = problem_.rules().weighted_tiles();
  const auto adds_tiles = [&](const Restriction& restriction) {
    return restriction.is_pin && std::ssize(weighted) < problem_.rules().tile_count();
  };
  const std::vector<Restriction>& all = problem_.restrictions;
  if (base_ != nullptr && std::none_of(all.begin(), all.end(), adds_tiles)) {
    wave_.fill_from(*base_);
    // Nothing is to be proved, and most of the work would go into cells that hardly narrow.
    wave_.set_reach(problem_.rules().tile_count() / 4);
  } else {
    wave_.fill(weighted);
  }
  for (const Restriction& restriction : all) {
    if (adds_tiles(restriction)) wave_.allow(restriction.boxes, restriction.tiles);
  }
  applied_ = 0;
  in_pass_ = true;
  if (emptied_) return;
  // Most problems have no culprit to find, and one propagation is much the quickest.
  for (const Restriction& restriction : problem_.restrictions)
    wave_.restrict(restriction.boxes, restriction.tiles);
  applied_ = suspects_;
}

Stop Start::advance(std::int64_t deadline) {
  for (;;) {
    if (!in_pass_) begin_pass();
    const Stop stop = wave_.propagate(deadline);
    if (stop == Stop::kPaused) return stop;
    const std::size_t known = culprits_.size();
    if (stop == Stop::kConflict && !emptied_) {
      emptied_ = wave_.conflict();
      in_pass_ = false;
    } else if (stop == Stop::kConflict) {
      emptied_ = wave_.conflict();
      if (applied_ <= known) {
        culprits_.resize(applied_);
        suspects_ = 0;
        return stop;
      }
      suspects_ = applied_ - known - 1;
      culprits_.push_back(suspects_);
      if (known == kMostCulprits) return stop;
      in_pass_ = false;
    } else if (applied_ == known + suspects_) {
      wave_.keep_as_start();
      return stop;
    } else {
      const std::size_t next = applied_ < known ? culprits_[applied_] : applied_ - known;
      wave_.restrict(problem_.restrictions[next].boxes, problem_.restrictions[next].tiles);
      ++applied_;
    }
  }
}

std::vector<std::size_t> Start::culprits() const {
  std::vector<std::size_t> all(suspects_);
  std::iota(all.begin(), all.end(), 0);
  all.insert(all.end(), culprits_.rbegin(), culprits_.rend());
  return all;
}

}  // namespace tileloom
