#pragma once

#include <iosfwd>
#include <string_view>

#include "picture.hpp"

namespace tileloom {

/// Any kind of PNG, as the 8-bit values that are stored in it: no gamma is applied.
Image decode_png(std::string_view bytes);

void encode_png(const Picture& picture, std::ostream& out);

}  // namespace tileloom
