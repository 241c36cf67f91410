#pragma once

#include "codec.hpp"

namespace tileloom {

Codec<Constraint> constraint_codec();
Codec<std::vector<Share>> shares_codec();
Codec<Guide> guide_codec();

}  // namespace tileloom
