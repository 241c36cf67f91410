#pragma once

#include "picture.hpp"
#include "tileloom/files.hpp"

namespace tileloom {

/// The scale that SaveOptions describes.
int scale_for(Size size, const Palette& palette, const SaveOptions& options);

/// Throws Error if the picture of such a map would be past the limits.
PictureSize picture_size(Size size, const Palette& palette, const SaveOptions& options);

/// The map must outlive its picture.
Picture picture_of(const Map& map, const SaveOptions& options);

/// The map of a picture, with a palette entry for each colour.
Map map_of_pixels(const Image& image);

}  // namespace tileloom
