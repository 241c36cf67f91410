using System;
using System.Runtime.InteropServices;

// These have the layouts of the structs in tileloom.h.
namespace Tileloom
{
    public enum Outcome { Running, Solved, Impossible, GaveUp }

    internal enum ChunkEvent { None, Ready, Gone }

    /// <summary>A cell of a map, or a size. X runs east, Y south and Z up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Xyz
    {
        public int X, Y, Z;

        public Xyz(int x, int y, int z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A cell of an endless world. X runs east, Y south and Z up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct WorldXyz
    {
        public long X, Y, Z;

        public WorldXyz(long x, long y, long z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Rgba
    {
        public byte Red, Green, Blue, Alpha;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct JobState
    {
        public Outcome Outcome;
        public float Progress;
        public long Work, Decisions, Conflicts, Repairs, Restarts, Mismatches;
    }

    /// <summary>A cell and its new tile, or -1 if it is undecided again.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct CellChange
    {
        public int Cell, Tile;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Room
    {
        public Xyz Corner, Size, Center;
        public int Cells;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Passage
    {
        public Xyz From, To;
        public int FromRoom, ToRoom;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vertex
    {
        public float X, Y, Z, NormalX, NormalY, NormalZ, U, V;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct OutlinePoint
    {
        public float X, Y;
        public int IsLast;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct MapInfo
    {
        public WorldXyz Origin;
        public Xyz Size;
        public int TileCount, PassCount, HasLevel;
        public Xyz Start, Exit;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct TileInfo
    {
        public int Rotation, Mirrored;
        public Rgba Color;
        public Xyz Part, PieceSize, ArtSize;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct DiagnosisInfo
    {
        public int FindingCount, FaultCount, Tiles, LiveTiles;
        public Xyz Torus;
        public float ConflictRate;
    }
}
