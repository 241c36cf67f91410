#pragma once

#include <map>
#include <memory>
#include <vector>

#include "workshop.hpp"

namespace tileloom {

/// Works out one box of a world, in slices. It lays the blocks that reach into the box, and first
/// makes any that are missing, after those that they in turn lie on.
class Survey {
 public:
  /// `workshop` must outlive the survey.
  Survey(Workshop& workshop, const WorldBox& box);
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;
  ~Survey();

  /// Takes what it does out of `work`. Returns true once the box is finished.
  bool advance(std::int64_t& work);

  [[nodiscard]] double progress() const;
  Patch take_patch() { return std::move(canvases_.front().patch); }
  /// Those that were laid on the box itself.
  [[nodiscard]] const std::vector<Workshop::SharedBlock>& blocks() const { return laid_; }

 private:
  /// A box that is being filled in: the first for the survey, and each later one for the block that
  /// the one before it lacks.
  struct Canvas {
    Patch patch;
    std::vector<BlockId> blocks;
    std::size_t laid = 0;
  };

  void open_canvas(const WorldBox& box, int strata);
  void lay_next(std::int64_t& work);
  void make_missing(std::int64_t& work);

  Workshop& workshop_;
  const Strata& strata_;
  std::vector<Canvas> canvases_;
  /// Held here too, so that however small the cache is, no block is made twice for one box.
  std::map<BlockId, Workshop::SharedBlock> known_;
  std::vector<Workshop::SharedBlock> laid_;
  std::unique_ptr<BlockMaker> maker_;
  bool making_ = false;
};

}  // namespace tileloom
