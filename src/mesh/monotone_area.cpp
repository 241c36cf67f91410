#include "monotone_area.hpp"

#include <utility>

namespace tileloom {

void MonotoneArea::begin(Corner top, std::vector<std::uint32_t>& indices) {
  chain_.corners.assign(1, top);
  east_chain_.corners.clear();
  indices_ = &indices;
}

void MonotoneArea::add(Corner corner, Side side) {
  if (!east_chain_.corners.empty()) {
    // The cut from the merge to this corner closes the part on the corner's side.
    if (side == kWestSide) std::swap(chain_, east_chain_);
    fan(east_chain_, corner);
    east_chain_.corners.clear();
  }
  extend(chain_, corner, side);
}

void MonotoneArea::end(Corner bottom) {
  fan(chain_, bottom);
  fan(east_chain_, bottom);
}

void MonotoneArea::split(Corner corner, MonotoneArea& east) {
  east.begin(chain_.corners.back(), *indices_);
  if (!east_chain_.corners.empty()) {
    std::swap(east.chain_, east_chain_);
    east_chain_.corners.clear();
  } else if (chain_.side == kWestSide) {
    // The cut goes to the latest corner, and the chain stays with the part that it still bounds.
    std::swap(east.chain_, chain_);
  }
  extend(chain_, corner, kEastSide);
  extend(east.chain_, corner, kWestSide);
}

void MonotoneArea::merge(Corner corner, MonotoneArea& east) {
  add(corner, kEastSide);
  east.add(corner, kWestSide);
  std::swap(east_chain_, east.chain_);
}

void MonotoneArea::extend(Chain& chain, Corner corner, Side side) {
  std::vector<Corner>& corners = chain.corners;
  if (side != chain.side) {
    fan(chain, corner);
    corners.erase(corners.begin(), corners.end() - 1);
  }
  const int inward = side == kEastSide ? 1 : -1;
  while (corners.size() > 1 &&
         inward * turn(corners[corners.size() - 2].at, corners.back().at, corner.at) > 0) {
    emit(corners[corners.size() - 2], corners.back(), corner);
    corners.pop_back();
  }
  corners.push_back(corner);
  chain.side = side;
}

void MonotoneArea::fan(const Chain& chain, Corner apex) {
  for (std::size_t i = 1; i < chain.corners.size(); ++i)
    emit(chain.corners[i - 1], chain.corners[i], apex);
}

void MonotoneArea::emit(Corner a, Corner b, Corner c) {
  if (turn(a.at, b.at, c.at) > 0) std::swap(b, c);
  indices_->push_back(a.index);
  indices_->push_back(b.index);
  indices_->push_back(c.index);
}

}  // namespace tileloom
