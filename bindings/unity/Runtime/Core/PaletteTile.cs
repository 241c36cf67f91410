using System.Collections.Generic;
using System.Linq;

namespace Tileloom
{
    /// <summary>A tile in one orientation: its source is mirrored left to right first, and then turned.</summary>
    public sealed class PaletteTile
    {
        internal PaletteTile(Handle map, int index)
        {
            string Field(int field) => Calls.ReadText((byte[] buffer, int capacity, out int count) =>
                Native.tileloom_map_tile_text(map, index, field, buffer, capacity, out count));
            (Name, Source, Tags) = (Field(0), Field(1), Calls.Lines(Field(2)));
            Native.tileloom_map_tile(map, index, out TileInfo info).Check();
            (Rotation, Mirrored, Color, Part, PieceSize) = (info.Rotation, info.Mirrored != 0, info.Color, info.Part, info.PieceSize);
        }

        /// <summary>Unique, such as "bend@90".</summary>
        public string Name { get; }

        /// <summary>Such as "bend".</summary>
        public string Source { get; }
        public IReadOnlyList<string> Tags { get; }

        /// <summary>Degrees clockwise.</summary>
        public int Rotation { get; }
        public bool Mirrored { get; }
        public Rgba Color { get; }

        /// <summary>Which cell of a piece it is. Most tiles are the only one.</summary>
        public Xyz Part { get; }
        public Xyz PieceSize { get; }
    }

    /// <summary>The maps of one generator or world have the same tiles, which are read once.</summary>
    internal sealed class SharedPalette
    {
        private PaletteTile[] tiles;

        public PaletteTile[] Of(Handle map, int count) =>
            tiles ??= Enumerable.Range(0, count).Select(index => new PaletteTile(map, index)).ToArray();
    }
}
