// The support of a set of tiles: the tiles that may lie beside any of them. There is a class for
// each range of tile counts, all with the members of ByteTableSets.
#if defined(TILELOOM_SUPPORTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TILELOOM_SUPPORTS_INL
#undef TILELOOM_SUPPORTS_INL
#else
#define TILELOOM_SUPPORTS_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <utility>
#include <vector>

#include "rules.hpp"
#include "set_cache.hpp"
#include "tile_sets-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tileloom::HWY_NAMESPACE {

/// Supports come four sides at a time: first those in the plane, then up and down.
enum SideGroup : std::uint8_t { kPlanar, kVertical };

inline SideGroup group_of(Direction side) { return side < kUp ? kPlanar : kVertical; }

/// A running union of rows of `kWords` words, held in vector registers.
template <int kWords>
class RowUnion {
 public:
  HWY_INLINE RowUnion() {
    for (auto& vector : vectors_) vector = hn::Zero(kTag);
  }

  HWY_INLINE void add(const Word* row) {
    for (std::size_t i = 0; i < kWords / kLanes; ++i) {
      vectors_[i] = hn::Or(vectors_[i], hn::LoadU(kTag, row + i * kLanes));
    }
  }

  HWY_INLINE void store(Word* row) const {
    for (std::size_t i = 0; i < kWords / kLanes; ++i) {
      hn::StoreU(vectors_[i], kTag, row + i * kLanes);
    }
  }

 private:
  static constexpr hn::CappedTag<Word, 4> kTag{};
  static constexpr std::size_t kLanes = hn::MaxLanes(kTag);
  // The code of std::array is not compiled for the vector target.
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  hn::Vec<hn::CappedTag<Word, 4>> vectors_[kWords / kLanes];
};

/// Up to 64 tiles: a table for each byte of the set gives its support.
class ByteTableSets : public SetsOfWidth<1> {
 public:
  explicit ByteTableSets(const Rules& rules) : SetsOfWidth(rules), tiles_(rules.tile_count()) {
    for (const Direction side : rules.sides())
      rows_[group_of(side)].resize(static_cast<std::size_t>((tiles_ + 15) / 16) * 512);
    for (int tile = 0; tile < rules.tile_count(); ++tile)
      add_tile(rules, static_cast<TileId>(tile));
  }

  /// The tiles allowed beside `set`, for each side of the group. Valid until the next call.
  HWY_INLINE const Word* support(const Word* set, SideGroup group) {
    RowUnion<4> allowed;
    const Row* rows = rows_[group].data();
    const auto add_two_bytes = [&, bits = *set](int first) HWY_ATTR {
      for (const int byte : {first, first + 1})
        allowed.add((rows + byte * 256)[bits >> byte * 8 & 255].words.data());
    };
    // Written out, since a loop's counting would cost more than its work.
    add_two_bytes(0);
    if (tiles_ > 16) {
      add_two_bytes(2);
      if (tiles_ > 32) add_two_bytes(4);
      if (tiles_ > 48) add_two_bytes(6);
    }
    allowed.store(support_.words.data());
    return support_.words.data();
  }

  /// The counted work of passing on a set of this many tiles.
  [[nodiscard]] static std::uint32_t cost(std::uint32_t /*count*/) { return 1; }

  /// As support(), for a set known to hold this tile alone.
  HWY_INLINE const Word* tile_support(const Word* /*set*/, TileId tile, SideGroup group) const {
    return rows_[group][tile / 8U * 256 + (1U << tile % 8U)].words.data();
  }

 private:
  struct alignas(32) Row {
    std::array<Word, 4> words{};
  };

  /// Fills the entries whose highest bit is this tile's, from the entries without it.
  void add_tile(const Rules& rules, TileId tile) {
    const std::size_t first = std::size_t{tile} / 8 * 256;
    const std::size_t bit = std::size_t{1} << tile % 8;
    for (const Direction side : rules.sides()) {
      Word beside = 0;
      add_tiles(&beside, rules.beside(tile, side));
      std::vector<Row>& rows = rows_[group_of(side)];
      for (std::size_t entry = first; entry < first + bit; ++entry) {
        rows[entry + bit].words[side % 4] = rows[entry].words[side % 4] | beside;
      }
    }
  }

  int tiles_;
  std::array<std::vector<Row>, 2> rows_;
  Row support_;
};

/// Up to 512 tiles: the support is the union of a row for each tile in the set.
template <int kWords>
class DenseRowSets : public SetsOfWidth<kWords> {
 public:
  explicit DenseRowSets(const Rules& rules) : SetsOfWidth<kWords>(rules) {
    for (const Direction side : rules.sides()) {
      std::vector<Row>& rows = rows_[group_of(side)];
      rows.resize(rules.tile_count());
      for (std::size_t tile = 0; tile < rows.size(); ++tile) {
        add_tiles(&rows[tile].words[side % 4 * kWords],
                  rules.beside(static_cast<TileId>(tile), side));
      }
    }
  }

  HWY_INLINE const Word* support(const Word* set, SideGroup group) {
    if (group == kPlanar) {
      const auto compute = [&](Row& support) HWY_ATTR { unite<4 * kWords>(set, kPlanar, support); };
      return supports_.get(set, compute).words.data();
    }
    // Up and down fill half a row. With the empty half, the union would spill from registers.
    unite<2 * kWords>(set, kVertical, support_);
    return support_.words.data();
  }

  HWY_INLINE const Word* tile_support(const Word* /*set*/, TileId tile, SideGroup group) const {
    return rows_[group][tile].words.data();
  }

  [[nodiscard]] static std::uint32_t cost(std::uint32_t count) { return 2 + count * kWords / 64; }

 private:
  struct alignas(32) Row {
    std::array<Word, std::size_t{4} * kWords> words{};
  };

  template <int kRowWords>
  HWY_INLINE void unite(const Word* set, SideGroup group, Row& support) const {
    RowUnion<kRowWords> allowed;
    const Row* rows = rows_[group].data();
    this->for_each_tile(set,
                        [&](std::size_t tile) HWY_ATTR { allowed.add(rows[tile].words.data()); });
    allowed.store(support.words.data());
  }

  std::array<std::vector<Row>, 2> rows_;
  SetCache<kWords, Row, kWords == 2 ? 12 : 11> supports_;
  Row support_;
};

/// More tiles: rows would be long and mostly empty, so each face keeps only its occupied pieces.
class SparseRowSets : public SetsOfWidth<0> {
 public:
  explicit SparseRowSets(const Rules& rules) : SetsOfWidth(rules), support_(4 * words()) {
    rows_.emplace_back();  // The two unused sides of the vertical group share this empty row.
    for (const Direction side : rules.sides()) {
      const auto first_row = static_cast<std::uint32_t>(rows_.size());
      for (int face = 0; face < rules.face_count(side); ++face) {
        add_row(rules.beside_face(static_cast<FaceId>(face), side), side);
      }
      auto& rows_of_tile = rows_of_tile_[group_of(side)];
      rows_of_tile.resize(rules.tile_count());
      for (std::size_t tile = 0; tile < rows_of_tile.size(); ++tile) {
        rows_of_tile[tile][side % 4] = first_row + rules.face(static_cast<TileId>(tile), side);
      }
    }
    wanted_rows_.resize(rows_.size() + 1);
  }

  HWY_INLINE const Word* support(const Word* set, SideGroup group) {
    std::fill(support_.begin(), support_.end(), 0);
    const std::uint64_t call = ++calls_;
    std::uint32_t* end = wanted_rows_.data();
    for_each_tile(set, [&](std::size_t tile) HWY_ATTR {
      for (const std::uint32_t index : rows_of_tile_[group][tile]) {
        *end = index;
        end += static_cast<std::size_t>(std::exchange(rows_[index].last_call, call) != call);
      }
    });
    for (const std::uint32_t* index = wanted_rows_.data(); index != end; ++index) {
      const Row& row = rows_[*index];
      for (std::uint32_t i = row.begin; i < row.end; ++i) {
        RowUnion<4> both;
        both.add(&support_[starts_[i]]);
        both.add(pieces_[i].words.data());
        both.store(&support_[starts_[i]]);
      }
    }
    return support_.data();
  }

  HWY_INLINE const Word* tile_support(const Word* set, TileId /*tile*/, SideGroup group) {
    return support(set, group);
  }

  [[nodiscard]] std::uint32_t cost(std::uint32_t count) const {
    return static_cast<std::uint32_t>(words() + count) / 2;
  }

 private:
  struct alignas(32) Piece {
    std::array<Word, 4> words{};
  };

  struct Row {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint64_t last_call = 0;  ///< A face that many tiles share is added only once.
  };

  void add_row(const TileList& tiles, Direction side) {
    const std::size_t begin = pieces_.size();
    for (const TileId tile : tiles) {
      const std::size_t word = side % 4 * words() + tile / 64;
      const auto start = static_cast<std::uint32_t>(word - word % 4);
      if (pieces_.size() == begin || starts_.back() != start) {
        pieces_.emplace_back();
        starts_.push_back(start);
      }
      pieces_.back().words[word % 4] |= Word{1} << tile % 64;
    }
    rows_.push_back(
        {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(pieces_.size())});
  }

  std::vector<Piece> pieces_;
  std::vector<std::uint32_t> starts_;  ///< The word of a support at which each piece begins.
  std::vector<std::uint32_t> wanted_rows_;
  std::vector<Row> rows_;
  std::array<std::vector<std::array<std::uint32_t, 4>>, 2> rows_of_tile_;
  std::vector<Word> support_;
  std::uint64_t calls_ = 0;
};

}  // namespace tileloom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
