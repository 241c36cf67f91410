#include "tileloom/stream.hpp"

#include <algorithm>
#include <tuple>

#include "fail.hpp"
#include "world_box.hpp"

namespace tileloom {
namespace {

constexpr int kMostRadius = 64;
constexpr int kMostRadiusUp = 8;

bool comes_before(const WorldPosition& first, const WorldPosition& second) {
  return std::tie(first.z, first.y, first.x) < std::tie(second.z, second.y, second.x);
}

}  // namespace

Stream::Stream(World world, const StreamOptions& options)
    : world_(std::move(world)), options_(options) {
  if (world_.outcome() != Outcome::kSolved) throw Error(world_.failure().message);
  if (options.radius < 0 || options.radius > kMostRadius || options.radius_up < 0 ||
      options.radius_up > kMostRadiusUp)
    fail("a stream's radius must be from 0 to {}, and upward to {}", kMostRadius, kMostRadiusUp);
  if (world_.depth() > 0) {
    options_.chunk.depth = world_.depth();
    options_.radius_up = 0;
  }
  within("a stream's chunk", [&] { return Grid(options_.chunk, {}); });
}

void Stream::move_to(WorldPosition point) {
  if (world_.depth() > 0) point.z = 0;
  require_within_reach(point);
  const auto [width, height, depth] = options_.chunk;
  const WorldPosition center{point.x - floor_mod(point.x, width),
                             point.y - floor_mod(point.y, height),
                             point.z - floor_mod(point.z, depth)};
  if (center == center_) return;
  center_ = center;
  leave_behind(center);
  const WorldPosition begun = job_ ? waiting_.back() : center;
  request_round(center, point);
  // A chunk that is begun is finished first, or a quick walker would see none ever finished.
  const auto still_wanted = std::find(waiting_.begin(), waiting_.end(), begun);
  if (job_ && still_wanted != waiting_.end()) {
    std::rotate(still_wanted, still_wanted + 1, waiting_.end());
  } else {
    job_.reset();
  }
}

void Stream::leave_behind(WorldPosition center) {
  const auto is_far = [](std::int64_t at, std::int64_t middle, std::int64_t reach) {
    return at < middle - reach || at > middle + reach;
  };
  std::erase_if(made_, [&, across = options_.radius + 1, up = options_.radius_up + 1,
                        size = options_.chunk](const WorldPosition& chunk) {
    if (!is_far(chunk.x, center.x, across * size.width) &&
        !is_far(chunk.y, center.y, across * size.height) &&
        !is_far(chunk.z, center.z, up * size.depth))
      return false;
    const auto is_untaken = [&](const ChunkEvent& event) {
      return event.map && event.origin == chunk;
    };
    if (std::erase_if(events_, is_untaken) == 0) events_.push_back({chunk, std::nullopt});
    return true;
  });
}

void Stream::request_round(WorldPosition center, WorldPosition point) {
  const Size size = options_.chunk;
  waiting_.clear();
  for (int z = -options_.radius_up; z <= options_.radius_up; ++z) {
    for (int y = -options_.radius; y <= options_.radius; ++y) {
      for (int x = -options_.radius; x <= options_.radius; ++x) {
        const WorldPosition chunk{center.x + x * size.width, center.y + y * size.height,
                                  center.z + z * size.depth};
        if (world_.has_cell(chunk) &&
            !std::binary_search(made_.begin(), made_.end(), chunk, comes_before))
          waiting_.push_back(chunk);
      }
    }
  }
  const auto key = [&](const WorldPosition& chunk) {
    const auto squared = [](std::int64_t first, std::int64_t at, int extent) {
      const std::int64_t twice = 2 * (first - at) + extent - 1;
      return twice * twice;
    };
    return std::tuple(squared(chunk.x, point.x, size.width) +
                          squared(chunk.y, point.y, size.height) +
                          squared(chunk.z, point.z, size.depth),
                      chunk.z, chunk.y, chunk.x);
  };
  std::sort(waiting_.begin(), waiting_.end(),
            [&](const WorldPosition& first, const WorldPosition& second) {
              return key(second) < key(first);
            });
}

void Stream::cancel() {
  job_.reset();
  waiting_.clear();
  center_.reset();
}

bool Stream::advance(std::int64_t work) {
  for (work = std::max<std::int64_t>(work, 1); work > 0 && !waiting_.empty();) {
    const WorldPosition chunk = waiting_.back();
    if (!job_) job_.emplace(world_, chunk, options_.chunk);
    const std::int64_t before = job_->work_done();
    const bool is_done = job_->advance(work);
    work -= job_->work_done() - before;
    if (!is_done) break;
    events_.push_back({chunk, job_->finish().map});
    made_.insert(std::lower_bound(made_.begin(), made_.end(), chunk, comes_before), chunk);
    waiting_.pop_back();
    job_.reset();
  }
  return waiting_.empty();
}

std::optional<ChunkEvent> Stream::poll() {
  if (events_.empty()) return std::nullopt;
  ChunkEvent event = std::move(events_.front());
  events_.pop_front();
  return event;
}

}  // namespace tileloom
