#include "blueprint.hpp"
#include "cave_job.hpp"

namespace tileloom {
namespace {

class CaveMaker final : public Maker {
 public:
  CaveMaker(const CavePlan& plan, Random random) : job_(plan, random) {}

  void restart(Random random) override { job_.restart(random); }
  bool advance(std::int64_t work) override { return job_.advance(work); }
  void cancel() override { job_.cancel(); }
  [[nodiscard]] double progress() const override { return job_.progress(); }
  [[nodiscard]] Statistics statistics() const override { return job_.result().statistics; }
  [[nodiscard]] Map preview(bool /*blends*/) const override { return job_.preview(); }

  [[nodiscard]] Result result(bool with_map) const override {
    Result result = job_.result();
    if (with_map && result.outcome == Outcome::kSolved) result.map = job_.map();
    return result;
  }

 private:
  CaveJob job_;
};

class CaveBlueprint final : public Blueprint {
 public:
  explicit CaveBlueprint(const Recipe& recipe) : plan_(recipe) {}

  [[nodiscard]] Size map_size() const override { return plan_.map_size; }
  [[nodiscard]] const Palette& palette() const override { return *plan_.palette; }
  [[nodiscard]] std::unique_ptr<Maker> start(Random random) const override {
    return std::make_unique<CaveMaker>(plan_, random);
  }

 private:
  CavePlan plan_;
};

}  // namespace

std::shared_ptr<const Blueprint> cave_blueprint(const Recipe& recipe) {
  return std::make_shared<CaveBlueprint>(recipe);
}

}  // namespace tileloom
