#include "enclosure.hpp"

namespace tileloom {

void enclose(Problem& problem, const WorldBox& box, const Patch& around) {
  const Rules& rules = problem.rules();
  const Grid outer(around.box.size(), {});
  const Box inner = around.box.local(box);
  std::vector<int> limit_of_face;
  for (const Direction side : rules.sides()) {
    const int axis = axis_of(side);
    Box rim = inner;
    rim.first[axis] += sign_of(side) > 0 ? inner.extent[axis] : -1;
    rim.extent[axis] = 1;
    if (rim.first[axis] < 0 || rim.first[axis] >= outer.extent(axis)) continue;
    limit_of_face.assign(rules.face_count(opposite(side)), -1);
    outer.for_each_cell(rim, [&](Cell cell) {
      const FaceId face = rules.face(around.cells[cell], opposite(side));
      if (limit_of_face[face] < 0) {
        limit_of_face[face] = static_cast<int>(problem.restrictions.size());
        problem.restrictions.push_back(
            {{}, rules.beside_face(face, opposite(side)), {}, false, side});
      }
      Coordinates at = outer.coordinates(cell);
      at[axis] -= sign_of(side);
      problem.restrictions[limit_of_face[face]].add(
          {at[0] - inner.first[0], at[1] - inner.first[1], at[2] - inner.first[2]});
    });
  }
}

}  // namespace tileloom
