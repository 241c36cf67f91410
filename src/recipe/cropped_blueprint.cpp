#include "blueprint.hpp"
#include "grid.hpp"

namespace tileloom {
namespace {

Size size_of_box(const Box& box) { return {box.extent[0], box.extent[1], box.extent[2]}; }

class CroppedMaker final : public Maker {
 public:
  CroppedMaker(std::unique_ptr<Maker> whole, Size whole_size, Box part)
      : whole_(std::move(whole)), grid_(whole_size, {}), part_(part) {}

  void restart(Random random) override { whole_->restart(random); }
  bool advance(std::int64_t work) override { return whole_->advance(work); }
  void cancel() override { whole_->cancel(); }
  [[nodiscard]] double progress() const override { return whole_->progress(); }
  [[nodiscard]] Statistics statistics() const override { return whole_->statistics(); }
  [[nodiscard]] Map preview(bool blends) const override { return cropped(whole_->preview(blends)); }

  [[nodiscard]] std::vector<float> entropies() const override {
    const std::vector<float> all = whole_->entropies();
    std::vector<float> own;
    grid_.for_each_cell(part_, [&](Cell cell) { own.push_back(all[cell]); });
    return own;
  }

  [[nodiscard]] std::optional<Position> last_conflict() const override {
    const std::optional<Position> at = whole_->last_conflict();
    if (!at) return at;
    const Position own{at->x - part_.first[0], at->y - part_.first[1], at->z - part_.first[2]};
    return Grid(size_of_box(part_), {}).contains(own) ? std::optional(own) : std::nullopt;
  }

  [[nodiscard]] Result result(bool with_map) const override {
    Result result = whole_->result(with_map);
    if (!result.map.cells.empty()) result.map = cropped(std::move(result.map));
    return result;
  }

 private:
  [[nodiscard]] Map cropped(Map map) const {
    std::vector<std::uint16_t> cells;
    Grid(map.size, {}).for_each_cell(part_, [&](Cell cell) { cells.push_back(map.cells[cell]); });
    map.cells = std::move(cells);
    map.size = size_of_box(part_);
    return map;
  }

  std::unique_ptr<Maker> whole_;
  Grid grid_;
  Box part_;
};

class CroppedBlueprint final : public Blueprint {
 public:
  CroppedBlueprint(std::shared_ptr<const Blueprint> whole, Box part)
      : whole_(std::move(whole)), part_(part) {}

  [[nodiscard]] Size map_size() const override { return size_of_box(part_); }
  [[nodiscard]] const Palette& palette() const override { return whole_->palette(); }
  [[nodiscard]] std::vector<std::string> notes() const override { return whole_->notes(); }
  [[nodiscard]] std::unique_ptr<Maker> start(Random random) const override {
    return std::make_unique<CroppedMaker>(whole_->start(random), whole_->map_size(), part_);
  }

 private:
  std::shared_ptr<const Blueprint> whole_;
  Box part_;
};

}  // namespace

std::shared_ptr<const Blueprint> cropped_to(std::shared_ptr<const Blueprint> whole,
                                            const Box& part) {
  return std::make_shared<CroppedBlueprint>(std::move(whole), part);
}

}  // namespace tileloom
