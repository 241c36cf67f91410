using System.Collections.Generic;
using System.Linq;
using static Tileloom.Tests.Runner;

namespace Tileloom.Tests
{
    internal static class StreamTests
    {
        public static void ChunksComeAFewToAFrameAndLieWhereTheWorldSays()
        {
            using ChunkStreamer stream = ChunkStreamer.StartAsync(GenerationTests.Maze(), new Xyz(16, 16, 1), 1).Result;
            var tilemap = new Tilemap();
            int frames = 1;
            while (!stream.Update(Layout.CellAt(-0.5, 40.5, 3), 0, tilemap)) Equal(tilemap.Chunks.Count <= frames++, true);
            Equal(tilemap.Chunks.Count, 9);

            using var world = new World(GenerationTests.Maze());
            foreach (KeyValuePair<(int East, int North), string> cell in tilemap.Cells)
            {
                using Map single = world.Window(Layout.CellAt(cell.Key.East + 0.5, cell.Key.North + 0.5, 0), new Xyz(1, 1, 1));
                Equal(cell.Value, single[0, 0].Name);
            }
            Equal((tilemap.Cells.Keys.Min(), tilemap.Cells.Keys.Max()), ((-32, 16), (15, 63)));
        }

        public static void AWalkLeavesFarChunksBehind()
        {
            using ChunkStreamer stream = ChunkStreamer.StartAsync(Recipe.Cave(), new Xyz(16, 16, 1), 1).Result;
            var tilemap = new Tilemap();
            for (int east = 0; east < 2000; east += 5)
            {
                stream.Update(Layout.CellAt(east, 0, 0), double.MaxValue, tilemap);
                Equal(tilemap.Chunks.Count >= 9 && tilemap.Chunks.Count <= 12, true);
            }
        }

        public static void RulesThatMakeNoWorldFailTheTask()
        {
            Recipe recipe = TileRule.RecipeOf(new[] { new TileRule { name = "a", edges = new Sides { north = "0", south = "0", east = "1", west = "2" } } });
            Mentions(Throws<TileloomException>(() => ChunkStreamer.StartAsync(recipe, new Xyz(8, 8, 1), 1).GetAwaiter().GetResult()).Message,
                "cannot fill an endless world");
        }

        private sealed class Tilemap : IChunkSink
        {
            public HashSet<WorldXyz> Chunks { get; } = new HashSet<WorldXyz>();
            public Dictionary<(int, int), string> Cells { get; } = new Dictionary<(int, int), string>();

            public void Show(Map chunk)
            {
                Equal(Chunks.Add(chunk.Origin), true);
                var block = new string[chunk.Cells.Length];
                Layout.FillBlock(chunk, chunk.Palette.Select(tile => tile.Name).ToArray(), block);
                (int east, int north, _) = Layout.Corner(chunk);
                for (int index = 0; index < block.Length; index++) Cells[(east + index % chunk.Size.X, north + index / chunk.Size.X)] = block[index];
            }

            public void Remove(WorldXyz origin) => Equal(Chunks.Remove(origin), true);
        }
    }
}
