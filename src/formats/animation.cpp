// A job gives the same map however it is sliced, so it is run once to learn its length and its
// colours, and again to be filmed.
#include "animation.hpp"

#include <algorithm>
#include <deque>
#include <ostream>

#include "fail.hpp"
#include "gif_writer.hpp"
#include "map_picture.hpp"
#include "stacked.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

constexpr int kFrames = 60;
/// In hundredths of a second.
constexpr int kFrameDelay = 8;
constexpr int kStageDelay = 50;
constexpr int kFinalDelay = 250;

struct Timeline {
  std::int64_t slice = 1;
  int delay = kStageDelay;
};

/// A job of few steps, as a cave is, gets a frame for each.
Timeline timeline_of(Job& job) {
  for (int step = 0; step < kFrames; ++step) {
    if (job.advance(1)) return {};
  }
  return {job.finish_without_map().statistics.work / kFrames + 1, kFrameDelay};
}

}  // namespace

void require_animatable(Size size, const Palette& palette, const SaveOptions& options) {
  const auto [width, height] = picture_size(size, palette, options);
  if (std::max(width, height) > limits::kAnimationSide) {
    fail("the GIF would be {}x{}, past the limit of {} on a side; use a smaller map or scale",
         width, height, limits::kAnimationSide);
  }
}

void write_map_gif(const Map& map, const SaveOptions& options, std::ostream& out) {
  require_animatable(map.size, *map.palette, options);
  const Picture picture = picture_of(map, options);
  GifWriter gif({picture.width, picture.height}, GifColors(picture, {}), out);
  gif.add(picture, 0);
  gif.finish(0);
}

void write_animation(const Generator& generator, const std::string& seed, std::ostream& out,
                     const SaveOptions& options) {
  require_animatable(generator.map_size(), generator.palette(), options);
  Job job(generator, seed);
  const Timeline timeline = timeline_of(job);
  const Size art = largest_art(job.preview());
  const auto frame_of = [&] { return stacked(job.preview(), art); };
  const Map last = frame_of();
  require_animatable(last.size, *last.palette, options);

  constexpr int kSamples = 3;
  std::deque<Map> samples;
  std::vector<Picture> pictures;
  job.restart(seed);
  while (samples.size() < kSamples && !job.advance(timeline.slice * kFrames / (kSamples + 1)))
    pictures.push_back(picture_of(samples.emplace_back(frame_of()), options));
  GifWriter gif(picture_size(last.size, *last.palette, options),
                GifColors(picture_of(last, options), pictures), out);
  pictures.clear();

  job.restart(seed);
  for (bool ended = false; !ended && out;) {
    ended = job.advance(timeline.slice);
    const Map frame = frame_of();
    gif.add(picture_of(frame, options), timeline.delay);
  }
  gif.finish(kFinalDelay);
}

}  // namespace tileloom
