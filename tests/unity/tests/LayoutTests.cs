using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using static Tileloom.Tests.Runner;

namespace Tileloom.Tests
{
    internal static class LayoutTests
    {
        public static void ABlockBeginsWithTheSouthernRowOfTheLowestLayer()
        {
            using Map map = Generate(@"{'size': [2, 2, 2], 'tiles': [
                {'name': 'a', 'edges': {'north': 0, 'east': 0, 'south': 0, 'west': 0, 'up': 0, 'down': 0}},
                {'name': 'b', 'weight': 0, 'edges': {'north': 0, 'east': 0, 'south': 0, 'west': 0, 'up': 0, 'down': 0}}],
                'pins': [{'at': [0, 0], 'tiles': ['b']}, {'at': [1, 1, 1], 'tiles': ['b']}]}");
            var block = new string[8];
            Layout.FillBlock(map, map.Palette.Select(tile => tile.Name).ToArray(), block);
            Equal(string.Concat(block), "aaba" + "abaa");
            Throws<ArgumentException>(() => Layout.FillBlock(map, block, new string[9]));
        }

        // The tile is open at the west end of its north side, and the border says where that must end up.
        public static void SpritesAndPrefabsPointWhereTheirEdgesDo()
        {
            var seen = new HashSet<string>();
            foreach ((string side, int east, int north) in new[] { ("north", 0, 1), ("east", 1, 0), ("south", 0, -1), ("west", -1, 0) })
            {
                foreach (bool isFirst in new[] { true, false })
                {
                    using Map map = Generate($@"{{'size': [1, 1], 'border': {{'{side}': {(isFirst ? "['o', 'x']" : "['x', 'o']")}}}, 'tiles': [
                        {{'name': 'arm', 'transforms': 'all', 'edges': {{'north': ['o', 'x'], 'east': 'x', 'south': 'x', 'west': 'x'}}}}]}}");
                    // Labels are read west to east, or north to south.
                    int along = isFirst ? 1 : -1;
                    var expected = new Vector2(east != 0 ? 2 * east : -along, north != 0 ? 2 * north : along);

                    (int m00, int m01, int m10, int m11) = Layout.SpriteMatrix(map[0, 0]);
                    Equal(new Vector2(-m00 + 2 * m01, -m10 + 2 * m11), expected);

                    // Unity's yaw takes Z toward X, as that of System.Numerics does.
                    Placement place = Layout.Placements(map).Single();
                    var arm = Vector3.Transform(new Vector3(-place.ScaleX, 0, 2), Matrix4x4.CreateRotationY(place.Yaw * MathF.PI / 180));
                    Equal(new Vector2(MathF.Round(arm.X), MathF.Round(arm.Z)), expected);
                    seen.Add(map[0, 0].Name);
                }
            }
            Equal(seen.Count, 8);
        }

        public static void APieceIsPlacedOnceAtItsMiddle()
        {
            using Map map = Generate(@"{'size': [3, 3], 'tiles': [{'name': 'room', 'size': [3, 2], 'edges': 0}, {'name': 'rock', 'edges': 0}],
                'pins': [{'at': [0, 0], 'tiles': ['room']}]}");
            Same(Layout.Placements(map).Select(place => (map.Palette[place.Tile].Source, place.East, place.North)),
                ("room", 1.5f, 2f), ("rock", 0.5f, 0.5f), ("rock", 1.5f, 0.5f), ("rock", 2.5f, 0.5f));
        }

        public static void TrianglesFaceWhereTheirNormalsPoint()
        {
            using Map cave = new Generator(Recipe.Cave().Set("size", "60x40")).Generate("1");
            MeshPart[] parts = Geometry.MeshOf(cave);
            Same(parts.Select(part => part.Name), "floor", "walls", "top");
            foreach (MeshPart part in parts)
            {
                for (int first = 0; first < part.Triangles.Length; first += 3)
                {
                    Vertex[] corners = part.Triangles.Skip(first).Take(3).Select(index => part.Vertices[index]).ToArray();
                    Vector3[] at = corners.Select(corner => new Vector3(corner.X, corner.Y, corner.Z)).ToArray();
                    // Unity's manual gives this as the normal of a clockwise front.
                    var front = Vector3.Normalize(Vector3.Cross(at[1] - at[0], at[2] - at[0]));
                    Equal(Vector3.Dot(front, new Vector3(corners[0].NormalX, corners[0].NormalY, corners[0].NormalZ)) > 0.99f, true);
                }
            }
        }

        public static void MeshesOutlinesAndSwatchesLieOverTheSameCell()
        {
            using Map cave = Generate("{'cave': {'from': ['####', '#.##', '####', '####', '####'], 'steps': 0, 'raw': true}}");
            Equal(Layout.Center(cave, new Xyz(1, 1, 0)), (1.5f, 3.5f, 0f));
            Vertex[] floor = Geometry.MeshOf(cave)[0].Vertices;
            Equal((floor.Average(vertex => vertex.X), floor.Average(vertex => vertex.Z)), (1.5f, 3.5f));
            Vector2[] outline = Geometry.OutlinesOf(cave, (east, north) => new Vector2(east, north)).Single();
            Equal((outline.Length, outline[4], (outline[0] + outline[2]) / 2), (5, outline[0], new Vector2(1.5f, 3.5f)));
            Swatch light = Layout.Swatches(cave).Single(swatch => swatch.Color.Red > 200);
            Equal((light.East, light.North, light.Width), (1, 3, 1));
            Equal(Layout.Swatches(cave, 2).Sum(swatch => swatch.Width * swatch.Height), 20);
        }

        private static Map Generate(string json) => new Generator(Recipe.Parse(json.Replace('\'', '"'))).Generate();
    }
}
