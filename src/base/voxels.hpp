#pragma once

#include "tileloom/geometry.hpp"
#include "tileloom/image.hpp"

namespace tileloom {

inline constexpr Color kNoVoxel{0, 0, 0, 0};

constexpr bool is_filled(Color voxel) { return voxel.alpha > 0; }

/// That of the first slice, and the number of slices.
Size size_of(const Voxels& voxels);

/// Throws Error if this many models of this size are past the limit.
void require_voxel_count(std::int64_t models, Size size);

Voxels filled_voxels(Size size, Color color);

Voxels oriented(const Voxels& voxels, Orientation orientation);

/// The box that starts at `corner`. What lies outside the model is empty.
Voxels cropped(const Voxels& voxels, Position corner, Size size);

/// The outermost voxels on one side, laid out so that two faces that meet are equal.
Image face_of(const Voxels& voxels, Direction side);

bool is_full(const Image& slice);
bool is_blank(const Image& slice);

/// The highest voxel of each column, darker the lower it lies.
Image top_view(const Voxels& voxels);

}  // namespace tileloom
