#pragma once

#include <cstdint>
#include <vector>

#include "disjoint_sets.hpp"
#include "network.hpp"

namespace tileloom {

/// Which walkable cells are connected, kept up to date as patches change the canvas.
class Components {
 public:
  using Label = std::uint32_t;

  struct Component {
    Cell cell;  ///< One of its own.
    Label label;
    std::uint32_t size;
  };

  /// What a patch does.
  struct Effect {
    int components = 0;
    int splits = 0;  ///< Parts cut off that reach beyond the patch.
    int loops = 0;
  };

  explicit Components(Network& network);

  /// Labels the whole canvas afresh.
  std::vector<Component> find_all();
  /// The links, each as a cell and a side, that the last find_all() found to close a loop.
  [[nodiscard]] const std::vector<std::pair<Cell, Direction>>& loops() const { return loops_; }

  /// Equal for two walkable cells if they are connected.
  Label label(Cell cell) { return merged_.root(labels_[cell]); }

  /// The effect of the canvas's last changes, which commit() then takes in.
  Effect judge();
  void commit();

 private:
  /// Cells near a patch that are connected to one another, and what a search from them has found.
  struct Group {
    std::vector<Cell> cells;
    std::size_t searched = 0;
    std::vector<Label> labels;  ///< Of its cells that did not change.
  };

  void gather_near();
  /// Sorted, and each once.
  std::vector<Label> near_labels();
  /// Joins the near cells by their links, and returns links less walkable cells.
  int link_near(DisjointSets& near);
  void search_apart(DisjointSets& near, DisjointSets& kin);
  void extend(std::uint32_t group, DisjointSets& near);

  Network& network_;
  Canvas& canvas_;
  std::vector<Label> labels_;
  DisjointSets merged_{0};
  std::vector<std::pair<Cell, Direction>> loops_;

  std::vector<Cell> near_;  ///< The changed cells, and then their neighbours.
  Marks place_;             ///< In `near_`; for a cell that a search found, that of its group.
  std::vector<Group> groups_;
  std::vector<std::uint32_t> whole_;  ///< Groups that are whole components.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> open_;  ///< The others, each with its kin.
};

}  // namespace tileloom
