#include <array>

#include "objects.hpp"
#include "tileloom/check.hpp"

using namespace tileloom;
using namespace tileloom::capi;

struct tileloom_diagnosis final : Object {
  static constexpr std::string_view kName = "the diagnosis";

  explicit tileloom_diagnosis(Diagnosis made) : diagnosis(std::move(made)) {
    for (const bool fault : {true, false}) {
      for (const Finding& finding : diagnosis.findings) {
        if (finding.fault == fault) findings.push_back(&finding);
      }
      if (fault) faults = static_cast<int32_t>(findings.size());
    }
  }

  Diagnosis diagnosis;
  std::vector<const Finding*> findings;
  int32_t faults = 0;
};

tileloom_status tileloom_diagnose(const tileloom_recipe* recipe, tileloom_diagnosis** diagnosis) {
  return create(diagnosis, [&] {
    return in_turn(recipe, [](const tileloom_recipe& own) {
      return std::make_shared<tileloom_diagnosis>(diagnose(own.recipe));
    });
  });
}

tileloom_status tileloom_verify(const tileloom_recipe* recipe, const tileloom_map* map,
                                tileloom_diagnosis** diagnosis) {
  return create(diagnosis, [&] {
    const Verdict verdict = in_turn(
        recipe, [&](const tileloom_recipe& own) { return verify(own.recipe, *open(map)->map); });
    Diagnosis faults;
    for (const std::string& message : verdict.messages)
      faults.findings.push_back({"invalid", true, message, {}});
    return std::make_shared<tileloom_diagnosis>(std::move(faults));
  });
}

tileloom_status tileloom_diagnosis_describe(const tileloom_diagnosis* diagnosis,
                                            tileloom_diagnosis_info* info) {
  return guarded([&] {
    const auto own = open(diagnosis);
    const Diagnosis& found = own->diagnosis;
    given(info, "info") = {static_cast<int32_t>(own->findings.size()),
                           own->faults,
                           found.tiles,
                           found.live_tiles,
                           xyz(found.torus.value_or(Size{0, 0, 0})),
                           static_cast<float>(found.conflict_rate)};
  });
}

tileloom_status tileloom_finding_text(const tileloom_diagnosis* diagnosis, int32_t finding,
                                      int32_t field, char* buffer, int32_t capacity,
                                      int32_t* count) {
  return guarded([&] {
    const auto own = open(diagnosis);
    const Finding& found = *item_at(own->findings, finding, "finding");
    const std::array fields{found.kind, found.message, one_to_a_line(found.tiles)};
    deliver_text(item_at(fields, field, "field"), buffer, capacity, count);
  });
}
