using System;
using System.Collections.Generic;

namespace Tileloom
{
    /// <summary>Where a prefab goes, counted in cells from the corner of its map.</summary>
    public struct Placement
    {
        public int Tile;

        /// <summary>The middle of its floor.</summary>
        public float East, Up, North;

        /// <summary>About Unity's Y axis, after the scale.</summary>
        public float Yaw;
        public float ScaleX;
    }

    /// <summary>Cells of one colour in a row, counted from the corner of their map.</summary>
    public struct Swatch
    {
        public int East, North, Width, Height;
        public Rgba Color;
    }

    /// <summary>
    /// Maps in Unity's terms, where north is up a Tilemap and along Z in 3D. The corner of a map is its
    /// lowest, in the south-west.
    /// </summary>
    public static class Layout
    {
        /// <summary>A finite map has its corner at 0. The cell (0, 0) of a world lies just south-east of 0.</summary>
        public static (int East, int North, int Up) Corner(Map map) => !map.IsWindow
            ? (0, 0, 0)
            : checked(((int)map.Origin.X, (int)(-map.Origin.Y - map.Size.Y), (int)map.Origin.Z));

        /// <summary>The cell of a world that holds a point.</summary>
        public static WorldXyz CellAt(double east, double north, double up) =>
            new WorldXyz((long)Math.Floor(east), -1 - (long)Math.Floor(north), (long)Math.Floor(up));

        /// <summary>The middle of a cell's floor, from the corner of its map.</summary>
        public static (float East, float North, float Up) Center(Map map, Xyz cell) =>
            (cell.X + 0.5f, map.Size.Y - cell.Y - 0.5f, cell.Z);

        /// <summary>Puts what stands for each cell's tile in the order of Tilemap.SetTilesBlock.</summary>
        public static void FillBlock<T>(Map map, T[] ofTile, T[] block)
        {
            ushort[] cells = map.Cells;
            if (block.Length != cells.Length) throw new ArgumentException("The block needs one item for each cell.", nameof(block));
            (int width, int height) = (map.Size.X, map.Size.Y);
            for (int row = 0; row < height * map.Size.Z; row++)
            {
                int first = (row + height - 1 - 2 * (row % height)) * width;
                for (int x = 0; x < width; x++) block[first + x] = ofTile[cells[row * width + x]];
            }
        }

        /// <summary>The top left of the matrix that orients a sprite: x' = M00 x + M01 y, and y' = M10 x + M11 y.</summary>
        public static (int M00, int M01, int M10, int M11) SpriteMatrix(PaletteTile tile)
        {
            int cos = tile.Rotation switch { 0 => 1, 180 => -1, _ => 0 };
            int sin = tile.Rotation switch { 90 => 1, 270 => -1, _ => 0 };
            int flip = tile.Mirrored ? -1 : 1;
            return (cos * flip, sin, -sin * flip, cos);
        }

        /// <summary>One for each cell, or for each piece of several cells.</summary>
        public static IEnumerable<Placement> Placements(Map map)
        {
            for (int cell = 0; cell < map.Cells.Length; cell++)
            {
                PaletteTile tile = map.Palette[map.Cells[cell]];
                if (tile.Part.X + tile.Part.Y + tile.Part.Z > 0) continue;
                int row = cell / map.Size.X;
                yield return new Placement
                {
                    Tile = map.Cells[cell],
                    East = cell % map.Size.X + tile.PieceSize.X / 2f,
                    North = map.Size.Y - row % map.Size.Y - tile.PieceSize.Y / 2f,
                    Up = row / map.Size.Y,
                    Yaw = tile.Rotation,
                    ScaleX = tile.Mirrored ? -1 : 1,
                };
            }
        }

        /// <summary>The map from above, in at most about this many swatches each way.</summary>
        public static List<Swatch> Swatches(Map map, int detail = 128)
        {
            var swatches = new List<Swatch>();
            int step = (Math.Max(map.Size.X, map.Size.Y) + detail - 1) / detail;
            for (int north = 0; north < map.Size.Y; north += step)
            {
                int y = map.Size.Y - 1 - north;
                for (int x = 0, end = 0; x < map.Size.X; x = end)
                {
                    PaletteTile tile = Highest(map, x, y);
                    while (end < map.Size.X && Highest(map, end, y) == tile) end = Math.Min(end + step, map.Size.X);
                    swatches.Add(new Swatch { East = x, North = north, Width = end - x, Height = Math.Min(step, y + 1), Color = tile.Color });
                }
            }
            return swatches;
        }

        private static PaletteTile Highest(Map map, int x, int y)
        {
            int z = map.Size.Z - 1;
            while (z > 0 && map[x, y, z].Color.Alpha == 0) z--;
            return map[x, y, z];
        }
    }
}
