#include "objects.hpp"
#include "tileloom/stream.hpp"

using namespace tileloom;
using namespace tileloom::capi;

struct tileloom_world final : Object {
  static constexpr std::string_view kName = "the world";
  tileloom_world(const Recipe& recipe, const WorldOptions& options) : world(recipe, options) {}
  World world;
};

struct tileloom_stream final : Object {
  static constexpr std::string_view kName = "the stream";
  tileloom_stream(const World& world, const StreamOptions& options) : stream(world, options) {}
  Stream stream;
};

namespace {

WorldPosition position_of(const tileloom_world_xyz& at) { return {at.x, at.y, at.z}; }
Size size_of(const tileloom_xyz& size) { return {size.x, size.y, size.z}; }

template <class Use>
tileloom_status use_stream(tileloom_stream* stream, const Use& use) noexcept {
  return guarded([&] { in_turn(stream, [&](tileloom_stream& own) { use(own.stream); }); });
}

}  // namespace

tileloom_status tileloom_world_create(const tileloom_recipe* recipe, int32_t cache_megabytes,
                                      tileloom_world** world) {
  return create(world, [&] {
    if (cache_megabytes < 0) refuse(TILELOOM_BAD_ARGUMENT, "the size of the cache is below 0");
    return in_turn(recipe, [&](const tileloom_recipe& own) {
      return std::make_shared<tileloom_world>(own.recipe,
                                              WorldOptions{std::int64_t{cache_megabytes} << 20});
    });
  });
}

tileloom_status tileloom_world_depth(const tileloom_world* world, int32_t* depth) {
  return guarded([&] { given(depth, "depth") = open(world)->world.depth(); });
}

tileloom_status tileloom_world_window(const tileloom_world* world, const tileloom_world_xyz* origin,
                                      const tileloom_xyz* size, tileloom_job** job) {
  return create(job, [&] {
    auto made = std::make_shared<tileloom_job>();
    made->window.emplace(open(world)->world, position_of(given(origin, "origin")),
                         size_of(given(size, "size")));
    return made;
  });
}

tileloom_status tileloom_stream_create(const tileloom_world* world, const tileloom_xyz* chunk_size,
                                       int32_t radius, int32_t radius_up,
                                       tileloom_stream** stream) {
  return create(stream, [&] {
    return std::make_shared<tileloom_stream>(
        open(world)->world,
        StreamOptions{size_of(given(chunk_size, "chunk_size")), radius, radius_up});
  });
}

tileloom_status tileloom_stream_move(tileloom_stream* stream, const tileloom_world_xyz* point) {
  return use_stream(stream, [&](Stream& own) { own.move_to(position_of(given(point, "point"))); });
}

tileloom_status tileloom_stream_cancel(tileloom_stream* stream) {
  return use_stream(stream, [](Stream& own) { own.cancel(); });
}

tileloom_status tileloom_stream_advance(tileloom_stream* stream, int32_t work, int32_t* waiting) {
  return use_stream(stream, [&](Stream& own) {
    int32_t& out = given(waiting, "waiting");
    if (work < 0) refuse(TILELOOM_BAD_ARGUMENT, "the work is below 0");
    if (work > 0) own.advance(work);
    out = static_cast<int32_t>(own.waiting());
  });
}

tileloom_status tileloom_stream_poll(tileloom_stream* stream, int32_t* event,
                                     tileloom_world_xyz* origin, tileloom_map** map) {
  return use_stream(stream, [&](Stream& own) {
    given(map, "map") = nullptr;
    given(event, "event") = TILELOOM_NO_EVENT;
    given(origin, "origin") = {};
    std::optional<ChunkEvent> next = own.poll();
    if (!next) return;
    *event = next->map ? TILELOOM_CHUNK_READY : TILELOOM_CHUNK_GONE;
    *origin = world_xyz(next->origin);
    if (next->map) *map = handle_of(std::make_shared<tileloom_map>(std::move(*next->map)));
  });
}
