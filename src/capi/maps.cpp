#include <array>

#include "objects.hpp"

using namespace tileloom;
using namespace tileloom::capi;

namespace {

template <class Read>
tileloom_status read_map(const tileloom_map* map, const Read& read) noexcept {
  return guarded([&] { read(*open(map)->map); });
}

Voxels art_of(const PaletteEntry& entry) {
  if (!entry.voxels.empty() || entry.art.empty()) return entry.voxels;
  return {entry.art};
}

}  // namespace

tileloom_status tileloom_map_describe(const tileloom_map* map, tileloom_map_info* info) {
  return read_map(map, [&](const Map& own) {
    given(info, "info") = {world_xyz(own.origin.value_or(WorldPosition{})),
                           xyz(own.size),
                           static_cast<int32_t>(own.palette->size()),
                           static_cast<int32_t>(own.passes.size()),
                           own.level ? 1 : 0,
                           xyz(own.level ? own.level->start : Position{}),
                           xyz(own.level ? own.level->exit : Position{})};
  });
}

tileloom_status tileloom_map_seed(const tileloom_map* map, char* buffer, int32_t capacity,
                                  int32_t* count) {
  return read_map(map, [&](const Map& own) { deliver_text(own.seed, buffer, capacity, count); });
}

tileloom_status tileloom_map_cells(const tileloom_map* map, uint16_t* buffer, int32_t capacity,
                                   int32_t* count) {
  return read_map(map, [&](const Map& own) { deliver(own.cells, buffer, capacity, count); });
}

tileloom_status tileloom_map_tile(const tileloom_map* map, int32_t tile, tileloom_tile_info* info) {
  return read_map(map, [&](const Map& own) {
    const PaletteEntry& entry = item_at(*own.palette, tile, "tile");
    const Image& slice = entry.voxels.empty() ? entry.art : entry.voxels.front();
    const int slices = std::max(static_cast<int>(entry.voxels.size()), slice.empty() ? 0 : 1);
    given(info, "info") = {entry.orientation.rotation, entry.orientation.mirrored ? 1 : 0,
                           rgba(entry.color),          xyz(entry.part.at),
                           xyz(entry.part.of),         {slice.width(), slice.height(), slices}};
  });
}

tileloom_status tileloom_map_tile_text(const tileloom_map* map, int32_t tile, int32_t field,
                                       char* buffer, int32_t capacity, int32_t* count) {
  return read_map(map, [&](const Map& own) {
    const PaletteEntry& entry = item_at(*own.palette, tile, "tile");
    const std::array fields{entry.name, entry.tile, one_to_a_line(entry.tags), entry.symbol};
    deliver_text(item_at(fields, field, "field"), buffer, capacity, count);
  });
}

tileloom_status tileloom_map_tile_art(const tileloom_map* map, int32_t tile, tileloom_color* buffer,
                                      int32_t capacity, int32_t* count) {
  return read_map(map, [&](const Map& own) {
    std::vector<Color> colors;
    for (const Image& slice : art_of(item_at(*own.palette, tile, "tile")))
      colors.insert(colors.end(), slice.pixels().begin(), slice.pixels().end());
    deliver(colors, buffer, capacity, count);
  });
}

tileloom_status tileloom_map_pass(const tileloom_map* map, int32_t index, tileloom_map** pass) {
  return create(pass, [&] {
    const std::shared_ptr<const Map> whole = open(map)->map;
    return std::make_shared<tileloom_map>(
        std::shared_ptr<const Map>(whole, &item_at(whole->passes, index, "pass")));
  });
}

tileloom_status tileloom_map_route(const tileloom_map* map, tileloom_xyz* buffer, int32_t capacity,
                                   int32_t* count) {
  return read_map(map, [&](const Map& own) { deliver(own.route, buffer, capacity, count); });
}

tileloom_status tileloom_map_rooms(const tileloom_map* map, tileloom_room* buffer, int32_t capacity,
                                   int32_t* count) {
  return read_map(map, [&](const Map& own) {
    deliver(own.level.value_or(Level{}).rooms, buffer, capacity, count, [](const Room& room) {
      return tileloom_room{xyz(room.corner), xyz(room.size), xyz(room.center), room.cells};
    });
  });
}

tileloom_status tileloom_map_passages(const tileloom_map* map, tileloom_passage* buffer,
                                      int32_t capacity, int32_t* count) {
  return read_map(map, [&](const Map& own) {
    deliver(own.level.value_or(Level{}).passages, buffer, capacity, count,
            [](const Passage& passage) {
              return tileloom_passage{xyz(passage.from), xyz(passage.to), passage.from_room,
                                      passage.to_room};
            });
  });
}
