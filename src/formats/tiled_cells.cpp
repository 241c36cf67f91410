#include "tiled_cells.hpp"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

extern "C" {
#include <b64/cdecode.h>
}

#include "formatted.hpp"
#include "gid.hpp"
#include "text.hpp"
#include "tiled_document.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int kFarthest = 1 << 29;

std::string from_base64(const std::string& text) {
  std::string bytes(text.size() + 1, '\0');
  base64_decodestate state;
  base64_init_decodestate(&state);
  bytes.resize(
      base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
  return bytes;
}

/// Returns how many bytes came out, or 0 if the data is broken or there are more than `room`.
std::size_t unpack(std::string bytes, const std::string& compression, void* out, std::size_t room) {
  if (compression.empty()) {
    std::memcpy(out, bytes.data(), std::min(room, bytes.size()));
    return bytes.size();
  }
  if (compression == "zstd") {
    const std::size_t size = ZSTD_decompress(out, room, bytes.data(), bytes.size());
    return ZSTD_isError(size) != 0 ? 0 : size;
  }
  if (compression != "zlib" && compression != "gzip")
    fail("the compression {} is not zlib, gzip or zstd", in_quotes(compression));
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = static_cast<Bytef*>(out);
  stream.avail_out = static_cast<uInt>(room);
  constexpr int kEitherHeader = MAX_WBITS + 32;
  const bool whole =
      inflateInit2(&stream, kEitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return whole ? stream.total_out : 0;
}

std::vector<Gid> from_csv(std::string_view text, std::size_t most) {
  constexpr std::string_view kBetween = ", \t\r\n";
  std::vector<Gid> gids;
  for (std::size_t at = text.find_first_not_of(kBetween); at < text.size();
       at = text.find_first_not_of(kBetween, at)) {
    if (gids.size() == most) fail("it should have {} cells, but has more", most);
    const auto [rest, problem] =
        std::from_chars(text.data() + at, text.data() + text.size(), gids.emplace_back());
    if (problem != std::errc())
      fail("cell {} is not the number of a tile: {}", gids.size(), in_quotes(text.substr(at, 12)));
    at = rest - text.data();
  }
  return gids;
}

std::vector<Gid> decode(const Json& data, const Json& layer, std::size_t count) {
  const std::string encoding = layer.value("encoding", "csv");
  std::vector<Gid> gids;
  if (data.is_array()) {
    for (const Json& gid : data) gids.push_back(read_gid(gid));
  } else if (encoding == "csv") {
    gids = from_csv(data.get_ref<const std::string&>(), count);
  } else if (encoding == "base64") {
    gids.resize(count);
    const std::size_t bytes = count * sizeof(Gid);
    if (unpack(from_base64(data.get_ref<const std::string&>()), layer.value("compression", ""),
               gids.data(), bytes) != bytes)
      fail("its data is damaged, or does not hold {} cells", count);
  } else {
    fail("the encoding {} is not csv or base64", in_quotes(encoding));
  }
  if (gids.size() != count) fail("it should have {} cells, but has {}", count, gids.size());
  for (Gid& gid : gids) gid = (gid & kTileBits) == 0 ? 0 : gid & (kTileBits | kFlipBits);
  return gids;
}

struct Chunk {
  std::size_t layer;
  Position corner;
  Size size;
  std::vector<Gid> gids;

  template <class Visit>
  void for_each_cell(const Visit& visit) const {
    auto gid = gids.begin();
    for (int y = corner.y; y < corner.y + size.height; ++y) {
      for (int x = corner.x; x < corner.x + size.width; ++x) visit(x, y, *gid++);
    }
  }
};

void require_cell_count(std::int64_t count) {
  if (count > limits::kInputPixels)
    fail("the map is past the limit of {} cells in all its layers", limits::kInputPixels);
}

Size size_at(const Json& json) {
  return {integer_at(json, "width", 1, limits::kMapSide),
          integer_at(json, "height", 1, limits::kMapSide)};
}

std::vector<Chunk> take_chunks(Json& map, bool infinite) {
  std::vector<Chunk> chunks;
  std::int64_t total = 0;
  const std::vector<TileLayer> layers = tile_layers_of(map);
  if (!infinite) {
    const Size size = size_at(map);
    require_cell_count(std::int64_t{size.width} * size.height * std::ssize(layers));
  }
  for (std::size_t index = 0; index < layers.size(); ++index) {
    Json& layer = *layers[index].json;
    const auto add = [&](Position corner, Size size, const Json& data) {
      const std::int64_t count = std::int64_t{size.width} * size.height;
      require_cell_count(total += count);
      chunks.push_back({index, corner, size, decode(data, layer, count)});
    };
    within(formatted("layer {}", in_quotes(layer.value("name", ""))), [&] {
      if (!infinite) add({}, size_at(map), layer.at("data"));
      for (const Json& chunk : list_at(layer, "chunks"))
        add({integer_at(chunk, "x", -kFarthest, kFarthest),
             integer_at(chunk, "y", -kFarthest, kFarthest)},
            size_at(chunk), chunk.at("data"));
    });
    for (const char* key :
         {"data", "chunks", "encoding", "compression", "startx", "starty", "width", "height"})
      layer.erase(key);
  }
  return chunks;
}

void cut_to_paint(const std::vector<Chunk>& chunks, TiledCells& cells) {
  Position least{2 * kFarthest, 2 * kFarthest};
  Position most{-kFarthest, -kFarthest};
  for (const Chunk& chunk : chunks) {
    chunk.for_each_cell([&](int x, int y, Gid gid) {
      if (gid == 0) return;
      least = {std::min(least.x, x), std::min(least.y, y)};
      most = {std::max(most.x, x), std::max(most.y, y)};
    });
  }
  if (most.x < least.x) fail("the map is infinite, and nothing is painted on it");
  cells.origin = least;
  cells.size = {most.x - least.x + 1, most.y - least.y + 1};
}

}  // namespace

TiledCells take_cells(Json& map) {
  const std::size_t layer_count = tile_layers_of(map).size();
  if (layer_count == 0) fail("the map has no tile layer");
  const bool infinite = map.value("infinite", false);
  const std::vector<Chunk> chunks = take_chunks(map, infinite);
  TiledCells cells;
  if (infinite) {
    cut_to_paint(chunks, cells);
  } else {
    cells.size = size_at(map);
  }
  const std::int64_t count = std::int64_t{cells.size.width} * cells.size.height;
  require_cell_count(count);
  require_cell_count(count * static_cast<std::int64_t>(layer_count));
  cells.layers.assign(layer_count, std::vector<Gid>(count));
  cells.stored.resize(count);
  for (const Chunk& chunk : chunks) {
    chunk.for_each_cell([&](int x, int y, Gid gid) {
      x -= cells.origin.x;
      y -= cells.origin.y;
      if (x < 0 || y < 0 || x >= cells.size.width || y >= cells.size.height) return;
      cells.layers[chunk.layer][y * cells.size.width + x] = gid;
      cells.stored[y * cells.size.width + x] = true;
    });
  }
  return cells;
}

}  // namespace tileloom
