#include "world_box.hpp"

#include "fail.hpp"
#include "text.hpp"
#include "tileloom/limits.hpp"

namespace tileloom {

bool is_within_reach(WorldPosition position) {
  const auto [lowest, highest] = std::minmax({position.x, position.y, position.z});
  return lowest >= -limits::kWorldReach && highest <= limits::kWorldReach;
}

void require_within_reach(WorldPosition position) {
  if (!is_within_reach(position))
    fail("{} is past the limit of a world, which is {} cells each way", to_text(position),
         limits::kWorldReach);
}

}  // namespace tileloom
