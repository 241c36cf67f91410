using System;
using System.Collections.Generic;

namespace Tileloom
{
    /// <summary>A finished map, with Y running south. <see cref="Layout"/> turns it into Unity's terms.</summary>
    public sealed class Map : NativeObject
    {
        private readonly MapInfo info;
        private readonly PaletteTile[] palette;
        private ushort[] cells;

        internal Map(IntPtr handle, SharedPalette shared, bool isWindow) : base(handle)
        {
            Native.tileloom_map_describe(Handle, out info).Check();
            palette = shared.Of(Handle, info.TileCount);
            IsWindow = isWindow;
        }

        public Xyz Size => info.Size;
        public bool IsWindow { get; }

        /// <summary>Where a window's first cell lies in its world.</summary>
        public WorldXyz Origin => info.Origin;
        public IReadOnlyList<PaletteTile> Palette => palette;
        public int PassCount => info.PassCount;

        /// <summary>Only a finite cave has these.</summary>
        public Xyz? Start => info.HasLevel != 0 ? info.Start : (Xyz?)null;
        public Xyz? Exit => info.HasLevel != 0 ? info.Exit : (Xyz?)null;

        public string Seed => Calls.ReadText((byte[] buffer, int capacity, out int count) =>
            Native.tileloom_map_seed(Handle, buffer, capacity, out count));

        /// <summary>Indices into the palette: X fastest, then Y, then Z.</summary>
        public ushort[] Cells => cells ??= Calls.Read((ushort[] buffer, int capacity, out int count) =>
            Native.tileloom_map_cells(Handle, buffer, capacity, out count));

        public PaletteTile this[int x, int y, int z = 0] => x >= 0 && x < Size.X && y >= 0 && y < Size.Y && z >= 0 && z < Size.Z
            ? palette[Cells[((z * Size.Y) + y) * Size.X + x]]
            : throw new ArgumentOutOfRangeException(null, $"{new Xyz(x, y, z)} is outside the map");

        /// <summary>A layer that lies over this one, from 0.</summary>
        public Map Pass(int index)
        {
            Native.tileloom_map_pass(Handle, index, out IntPtr pass).Check();
            return new Map(pass, new SharedPalette(), false);
        }

        /// <summary>From the start to the exit of a connected constraint.</summary>
        public Xyz[] Route() => Calls.Read((Xyz[] buffer, int capacity, out int count) =>
            Native.tileloom_map_route(Handle, buffer, capacity, out count));

        public Room[] Rooms() => Calls.Read((Room[] buffer, int capacity, out int count) =>
            Native.tileloom_map_rooms(Handle, buffer, capacity, out count));

        public Passage[] Passages() => Calls.Read((Passage[] buffer, int capacity, out int count) =>
            Native.tileloom_map_passages(Handle, buffer, capacity, out count));
    }
}
