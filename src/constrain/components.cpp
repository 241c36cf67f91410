#include "components.hpp"

#include <algorithm>

namespace tileloom {

Components::Components(Network& network)
    : network_(network),
      canvas_(network.canvas()),
      labels_(canvas_.outside()),
      place_(canvas_.outside()) {}

std::vector<Components::Component> Components::find_all() {
  DisjointSets cells(canvas_.outside());
  loops_.clear();
  const auto axes = std::span(kForward).first(canvas_.sides().size() / 2);
  for (Cell cell = 0; cell < canvas_.outside(); ++cell) {
    if (network_.ways(cell) == 0) continue;
    for (const Direction side : axes) {
      const Cell neighbor = canvas_.neighbor(cell, side);
      if (network_.links(cell, side, neighbor) && !cells.unite(cell, neighbor))
        loops_.emplace_back(cell, side);
    }
  }
  std::vector<Component> found;
  for (Cell cell = 0; cell < canvas_.outside(); ++cell) {
    if (network_.ways(cell) == 0) continue;
    const Cell root = cells.root(cell);
    if (root == cell) found.push_back({cell, static_cast<Label>(found.size()), 0});
    labels_[cell] = root == cell ? found.back().label : labels_[root];
    ++found[labels_[cell]].size;
  }
  merged_ = DisjointSets(found.size());
  canvas_.count_work(canvas_.outside() / 3);
  return found;
}

void Components::gather_near() {
  near_.clear();
  place_.clear();
  const auto add = [&](Cell cell) {
    if (cell == canvas_.outside() || place_.has(cell)) return;
    place_.set(cell, static_cast<std::uint32_t>(near_.size()));
    near_.push_back(cell);
  };
  for (const Canvas::Change& change : canvas_.changes()) add(change.cell);
  for (const Canvas::Change& change : canvas_.changes()) {
    for (const Direction side : canvas_.sides()) add(canvas_.neighbor(change.cell, side));
  }
  canvas_.count_work(std::ssize(near_));
}

int Components::link_near(DisjointSets& near) {
  int surplus = 0;
  for (std::uint32_t place = 0; place < near_.size(); ++place) {
    surplus -= network_.ways(near_[place]) != 0 ? 1 : 0;
    network_.for_each_link(near_[place], [&](Cell neighbor, Direction side) {
      if (sign_of(side) < 0 || !place_.has(neighbor)) return;
      near.unite(place, place_.at(neighbor));
      ++surplus;
    });
  }
  return surplus;
}

std::vector<Components::Label> Components::near_labels() {
  std::vector<Label> labels;
  for (const Cell cell : near_) {
    if (network_.ways(cell) != 0) labels.push_back(label(cell));
  }
  std::sort(labels.begin(), labels.end());
  labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
  return labels;
}

Components::Effect Components::judge() {
  gather_near();
  const auto count = static_cast<std::uint32_t>(near_.size());
  const auto changed = static_cast<std::uint32_t>(canvas_.changes().size());
  DisjointSets before(count);
  for (Canvas::Change& change : canvas_.changes()) canvas_.flip(change);
  const int old_surplus = link_near(before);
  const std::vector<Label> old_labels = near_labels();
  for (Canvas::Change& change : canvas_.changes()) canvas_.flip(change);

  DisjointSets near(count);
  const int surplus = link_near(near);
  // Groups are kin if they share an old component. They are still connected through it, unless
  // cells that were linked near the patch no longer are.
  DisjointSets kin = near;
  std::vector<std::uint32_t> first_of_label(old_labels.size(), count);
  std::vector<std::uint32_t> first_of_before(count, count);
  bool may_split = false;
  groups_.resize(std::max<std::size_t>(groups_.size(), count));
  for (std::uint32_t place = 0; place < count; ++place) {
    groups_[place].cells.clear();
    groups_[place].labels.clear();
    groups_[place].searched = 0;
    if (network_.ways(near_[place]) == 0) continue;
    Group& group = groups_[near.root(place)];
    group.cells.push_back(near_[place]);
    if (place < changed) continue;
    group.labels.push_back(label(near_[place]));
    std::uint32_t& first =
        first_of_label[std::lower_bound(old_labels.begin(), old_labels.end(), group.labels.back()) -
                       old_labels.begin()];
    kin.unite(place, first = std::min(first, place));
    std::uint32_t& linked = first_of_before[before.root(place)];
    linked = std::min(linked, place);
    may_split = may_split || near.root(linked) != near.root(place);
  }
  if (may_split) search_apart(near, kin);

  Effect effect{-static_cast<int>(old_labels.size())};
  whole_.clear();
  open_.clear();
  std::vector<int> parts_of_kin(count);
  std::vector<bool> kin_is_open(count);
  for (std::uint32_t place = 0; place < count; ++place) {
    const Group& group = groups_[place];
    if (group.cells.empty()) continue;
    const std::uint32_t family = kin.root(place);
    const bool is_whole = group.labels.empty() || group.searched == group.cells.size();
    if (is_whole) whole_.push_back(place);
    if (!is_whole) open_.emplace_back(family, place);
    if (is_whole || !kin_is_open[family]) {
      ++effect.components;
      effect.splits += parts_of_kin[family]++ > 0 ? 1 : 0;
    }
    kin_is_open[family] = kin_is_open[family] || !is_whole;
  }
  effect.loops = surplus - old_surplus + effect.components;
  return effect;
}

/// Searches from all groups in step, until each has met its kin or run out. So the cost is that of
/// the smaller part, or of the way round.
void Components::search_apart(DisjointSets& near, DisjointSets& kin) {
  const auto count = static_cast<std::uint32_t>(near_.size());
  std::vector<std::uint32_t> active;
  for (std::uint32_t place = 0; place < count; ++place) {
    if (!groups_[place].labels.empty()) active.push_back(place);
  }
  std::vector<int> active_kin(count);
  while (!active.empty()) {
    std::erase_if(active, [&](std::uint32_t group) {
      return groups_[group].searched == groups_[group].cells.size();
    });
    for (const std::uint32_t group : active) active_kin[kin.root(group)] = 0;
    for (const std::uint32_t group : active) ++active_kin[kin.root(group)];
    std::erase_if(active, [&](std::uint32_t group) { return active_kin[kin.root(group)] < 2; });
    for (const std::uint32_t group : active) extend(group, near);
  }
}

void Components::extend(std::uint32_t group, DisjointSets& near) {
  constexpr int kStride = 8;
  for (int step = 0; step < kStride && groups_[group].searched < groups_[group].cells.size();
       ++step) {
    const Cell cell = groups_[group].cells[groups_[group].searched++];
    network_.for_each_link(cell, [&](Cell neighbor, Direction) {
      if (!place_.has(neighbor)) {
        place_.set(neighbor, group);
        groups_[group].cells.push_back(neighbor);
        return;
      }
      const std::uint32_t other = near.root(place_.at(neighbor));
      if (other == group) return;
      near.unite(group, other);
      Group& kept = groups_[std::min(group, other)];
      Group& gone = groups_[std::max(group, other)];
      // What both have searched stays at the front.
      const auto done = gone.cells.begin() + static_cast<std::ptrdiff_t>(gone.searched);
      kept.cells.insert(kept.cells.end(), done, gone.cells.end());
      kept.cells.insert(kept.cells.begin(), gone.cells.begin(), done);
      kept.searched += gone.searched;
      kept.labels.insert(kept.labels.end(), gone.labels.begin(), gone.labels.end());
      gone = {};
      group = std::min(group, other);
    });
  }
  canvas_.count_work(kStride / 2);
}

void Components::commit() {
  // A part that was cut off may have been the only tie between two groups of its kin, but then all
  // of them but one were searched to their ends.
  std::sort(open_.begin(), open_.end());
  Label shared = 0;
  for (std::size_t index = 0; index < open_.size(); ++index) {
    const Group& group = groups_[open_[index].second];
    if (index == 0 || open_[index].first != open_[index - 1].first) shared = group.labels.front();
    for (const Label other : group.labels) merged_.unite(shared, other);
    for (const Cell cell : group.cells) labels_[cell] = shared;
  }
  for (const std::uint32_t group : whole_) {
    const Label fresh = merged_.add();
    for (const Cell cell : groups_[group].cells) labels_[cell] = fresh;
  }
}

}  // namespace tileloom
