using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using static Tileloom.Tests.Runner;

namespace Tileloom.Tests
{
    internal static class GenerationTests
    {
        public static void ARecipeOfRulesGivesAValidMapForItsSeed()
        {
            using Recipe recipe = Maze().Set("seed", "용 🐉");
            using var generator = new Generator(recipe);
            using Map map = generator.Generate();
            Equal(map.Seed, "용 🐉");
            Equal(recipe.Verify(map).FaultCount, 0);
            Same(generator.Generate("용 🐉").Cells, map.Cells);
            Equal(generator.Generate("other").Cells.SequenceEqual(map.Cells), false);
            Equal(Library.RandomSeed() == Library.RandomSeed(), false);
        }

        public static void NamesAndWeightsSurviveTheirJson()
        {
            const string Name = "\"a\\\tb\", 길";
            using Recipe recipe = TileRule.RecipeOf(new[] { new TileRule { name = Name, weight = 0.25f, edges = Sides.All("x"), tags = " solid, old ," } });
            Mentions(recipe.ToJson(), "0.25");
            PaletteTile tile = new Generator(recipe).Generate()[0, 0];
            Equal(tile.Name, Name);
            Same(tile.Tags, "solid", "old");
            Mentions(Recipe.Cave().Set("fill", 47.5).ToJson(), "47.5");
        }

        public static void TheDoctorNamesOneSidedRules()
        {
            using Recipe recipe = TileRule.RecipeOf(new[]
            {
                new TileRule { name = "sea", neighbors = Sides.All("sea, sand") },
                new TileRule { name = "sand", neighbors = Sides.All("sand") },
            });
            Finding finding = recipe.Diagnose().Findings[0];
            Equal((finding.Kind, finding.IsFault), ("one_sided", true));
            Same(finding.Tiles.OrderBy(name => name), "sand", "sea");
            Equal(Maze().Diagnose().FillsAnySize, true);
        }

        public static void ErrorsNameTheirCause()
        {
            Mentions(Throws<TileloomException>(() => Recipe.Cave().Set("fil", 1)).Message, "did you mean \"fill\"");
            Equal(Throws<TileloomException>(() => Recipe.Parse(null)).Status, Status.BadArgument);
            Equal(Throws<TileloomException>(() => Recipe.Cave().Set("seed", "a\0b")).Status, Status.BadArgument);
            UnsolvedException unsolved = Throws<UnsolvedException>(() => new Generator(Recipe.Cave().Set("fill", 100)).Generate());
            Equal(unsolved.Outcome, Outcome.Impossible);
            Mentions(unsolved.Message, "no floor is left");
        }

        public static void ObjectsOutliveTheirSourcesAndRefuseUseOnceDisposedOf()
        {
            Recipe recipe = Maze();
            var generator = new Generator(recipe);
            Job job = generator.Start("1");
            recipe.Dispose();
            generator.Dispose();
            generator.Dispose();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Equal(job.Finish().Size, new Xyz(48, 48, 1));
            Throws<ObjectDisposedException>(() => generator.Start());
        }

        public static void AsyncWorkReportsProgressAndGivesTheSameMap()
        {
            using var generator = new Generator(Maze().Set("size", "300x300"));
            var reports = new List<float>();
            int thread = Environment.CurrentManagedThreadId;
            Map map = generator.GenerateAsync("1", new Reporter(share =>
            {
                reports.Add(share);
                Equal(Environment.CurrentManagedThreadId == thread, false);
            })).Result;
            Equal(map.Cells.SequenceEqual(generator.Generate("1").Cells), true);
            Equal((reports[0] < 1, reports.Last()), (true, 1f));
        }

        public static void CancellingStopsAtTheNextSlice()
        {
            using var generator = new Generator(Maze().Set("size", "1000x1000"));
            using var cancellation = new CancellationTokenSource();
            int slices = 0;
            Task<Map> task = generator.GenerateAsync("1", new Reporter(_ =>
            {
                if (++slices == 2) cancellation.Cancel();
            }), cancellation.Token);
            Throws<OperationCanceledException>(() => task.GetAwaiter().GetResult());
            Equal((task.IsCanceled, slices), (true, 2));
        }

        public static void ChangesAddUpToTheMap()
        {
            using Job job = new Generator(Maze()).Start("1");
            var cells = new int[48 * 48];
            var changes = new CellChange[100];
            for (bool running = true; running;)
            {
                running = job.Advance(2000).Outcome == Outcome.Running;
                for (int count; (count = job.TakeChanges(changes)) > 0;)
                {
                    foreach (CellChange change in changes.Take(count)) cells[change.Cell] = change.Tile;
                }
            }
            Same(job.Finish().Cells.Select(tile => (int)tile), cells);
        }

        public static void ACaveHasItsLevel()
        {
            using Map cave = new Generator(Recipe.Cave().Set("fill", 53).Set("size", "90x60")).Generate("1");
            Xyz exit = cave.Exit.Value;
            Equal(cave[exit.X, exit.Y].Name, "floor");
            Equal(cave.Passages().Length, cave.Rooms().Length - 1);
            Equal(cave.Rooms().All(room => cave[room.Center.X, room.Center.Y].Name == "floor"), true);
            Equal(Library.Parameters().Single(parameter => parameter.Name == "fill").Default, "45");
        }

        public static void AChunkFitsItsStoredNeighbor()
        {
            using Map west = new Generator(Maze()).Generate("1");
            using Recipe east = Maze().AddNeighbor(new Xyz(-48, 0, 0), west);
            Equal(east.Verify(new Generator(east).Generate("2")).FaultCount, 0);
            Equal(east.Verify(west).FaultCount > 0, true);
        }

        public static void NothingIsAllocatedForEachCell()
        {
            using var generator = new Generator(Maze().Set("size", "256x256"));
            string[] names = generator.Generate().Palette.Select(tile => tile.Name).ToArray();
            var block = new string[256 * 256];
            long before = GC.GetAllocatedBytesForCurrentThread();
            Layout.FillBlock(generator.Generate("1"), names, block);
            long beyondCells = GC.GetAllocatedBytesForCurrentThread() - before - 2 * block.Length;
            Equal(beyondCells >= 0 && beyondCells < 4096 ? 0 : beyondCells, 0);
        }

        internal static Recipe Maze() => TileRule.RecipeOf(new[]
        {
            new TileRule { name = "rock", weight = 3, edges = Sides.All("x") },
            new TileRule { name = "end", transforms = Transforms.Rotate, edges = new Sides { north = "o", east = "x", south = "x", west = "x" } },
            new TileRule { name = "bend", transforms = Transforms.Rotate, edges = new Sides { north = "o", east = "o", south = "x", west = "x" } },
        });

        private sealed class Reporter : IProgress<float>
        {
            private readonly Action<float> report;

            public Reporter(Action<float> report) => this.report = report;

            public void Report(float value) => report(value);
        }
    }
}
