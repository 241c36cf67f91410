#include "survey.hpp"

namespace tileloom {
namespace {

constexpr std::int64_t kCellsCopiedPerUnit = 256;

}  // namespace

Survey::Survey(Workshop& workshop, const WorldBox& box)
    : workshop_(workshop), strata_(workshop.strata()) {
  open_canvas(box, static_cast<int>(strata_.strata.size()));
}

Survey::~Survey() {
  if (maker_) workshop_.return_maker(std::move(maker_));
}

void Survey::open_canvas(const WorldBox& box, int strata) {
  canvases_.push_back({strata_.start(box), strata_.blocks_in(box, strata)});
}

bool Survey::advance(std::int64_t& work) {
  for (;;) {
    const bool is_full = canvases_.back().laid == canvases_.back().blocks.size();
    if (is_full && canvases_.size() == 1) return true;
    if (work <= 0) return false;
    if (is_full) {
      make_missing(work);
    } else {
      lay_next(work);
    }
  }
}

void Survey::lay_next(std::int64_t& work) {
  Canvas& canvas = canvases_.back();
  const BlockId id = canvas.blocks[canvas.laid];
  Workshop::SharedBlock& block = known_[id];
  if (!block) block = workshop_.find(id);
  work -= 1 + canvas.patch.box.within(strata_.box_of(id)).volume() / kCellsCopiedPerUnit;
  if (!block) {
    open_canvas(strata_.surroundings(strata_.box_of(id)), id.stratum);
    return;
  }
  strata_.lay(*block, canvas.patch);
  ++canvas.laid;
  if (canvases_.size() == 1) laid_.push_back(block);
}

void Survey::make_missing(std::int64_t& work) {
  const Canvas& waiting = canvases_[canvases_.size() - 2];
  const BlockId id = waiting.blocks[waiting.laid];
  if (!maker_) maker_ = workshop_.take_maker();
  if (!making_) maker_->begin(id, strata_.box_of(id), std::move(canvases_.back().patch));
  std::optional<Block> block = maker_->advance(work);
  making_ = !block;
  if (!block) return;
  workshop_.keep(id, known_[id] = std::make_shared<const Block>(std::move(*block)));
  canvases_.pop_back();
}

double Survey::progress() const {
  const Canvas& canvas = canvases_.front();
  return static_cast<double>(canvas.laid) / static_cast<double>(canvas.blocks.size() + 1);
}

}  // namespace tileloom
