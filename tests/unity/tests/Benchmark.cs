using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Tileloom.Tests
{
    /// <summary>Times the same maps through C# and through C, in turns.</summary>
    internal static class Benchmark
    {
        private const int Maps = 150;

        public static int Run(string recipePath, string nativeProgram)
        {
            using Recipe recipe = Recipe.Parse(File.ReadAllText(recipePath)).Set("size", "256x256");
            using var generator = new Generator(recipe);
            double[] ratios = Enumerable.Range(0, 7).Select(_ => Managed(generator) / Native(recipePath, nativeProgram))
                .OrderBy(ratio => ratio).ToArray();
            Console.WriteLine($"{Path.GetFileName(recipePath)}: C# takes {ratios[3]:F2} times as long as C ({ratios[0]:F2} to {ratios[6]:F2})");
            return 0;
        }

        private static double Managed(Generator generator)
        {
            TimeSpan began = Process.GetCurrentProcess().TotalProcessorTime;
            for (int seed = 0; seed < Maps; seed++)
            {
                using Map map = generator.Generate(seed.ToString(CultureInfo.InvariantCulture));
                Runner.Equal(map.Cells.Length, 256 * 256);
            }
            return (Process.GetCurrentProcess().TotalProcessorTime - began).TotalSeconds;
        }

        private static double Native(string recipePath, string program)
        {
            using var process = Process.Start(
                new ProcessStartInfo(program, $"\"{recipePath}\" {Maps}") { UseShellExecute = false, RedirectStandardOutput = true });
            return double.Parse(process.StandardOutput.ReadToEnd(), CultureInfo.InvariantCulture);
        }
    }
}
