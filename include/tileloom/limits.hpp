#pragma once

#include <cstdint>

/// Input past one of these limits is refused before the memory for it is taken.
namespace tileloom::limits {

/// Tiles, counting each turn and mirror, or patterns of a sample.
inline constexpr int kTiles = 16'384;
/// Cells along one axis of a map.
inline constexpr int kMapSide = 65'536;
inline constexpr std::int64_t kMapCells = std::int64_t{1} << 28;
/// The estimated working memory of one job, in bytes.
inline constexpr std::int64_t kJobBytes = std::int64_t{1} << 32;
/// The tables of the lookahead method, in bytes.
inline constexpr std::int64_t kSphereBytes = std::int64_t{1} << 30;
/// Pixels or voxels of a file that is read, and of all the art of a tile set together.
inline constexpr std::int64_t kInputPixels = std::int64_t{1} << 26;
/// Pixels of a picture that is written.
inline constexpr std::int64_t kOutputPixels = std::int64_t{1} << 32;
/// Pixels along one side of a GIF.
inline constexpr int kAnimationSide = 8192;
/// Points on all the outlines of a mesh.
inline constexpr std::int64_t kOutlinePoints = std::int64_t{1} << 24;
/// Rectangles in the mesh of a voxel world.
inline constexpr std::int64_t kVoxelFaces = std::int64_t{1} << 24;
/// Voxels along one axis of a tile.
inline constexpr int kVoxelTileSide = 256;
/// The distance of a separation constraint.
inline constexpr int kSeparation = 1024;
/// How far from 0 a cell of an endless world may lie, along each axis.
inline constexpr std::int64_t kWorldReach = 9'000'000'000'000'000'000;
/// Cells of a world round pins and areas that lie close together, which are solved as one.
inline constexpr std::int64_t kWorldPatchCells = std::int64_t{1} << 24;
/// Pixels or voxels along one side of a picture or a model.
inline constexpr int kPictureSide = 1'000'000;
inline constexpr std::int64_t kFileBytes = std::int64_t{1} << 30;
/// The estimated memory for any one part of an input, such as its parsed text or its pictures.
inline constexpr std::int64_t kInputBytes = std::int64_t{1} << 31;
inline constexpr int kJsonDepth = 96;
/// A level of XML can be two in the JSON of a recipe that holds it.
inline constexpr int kXmlDepth = 32;
/// Passes over one map.
inline constexpr int kPasses = 256;
/// Maps that one batch file asks for.
inline constexpr int kBatchMaps = 65'536;

}  // namespace tileloom::limits
