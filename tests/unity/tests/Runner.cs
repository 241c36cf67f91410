using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Tileloom.Tests
{
    /// <summary>Runs every public method of the classes whose names end in Tests. NuGet's frameworks are out of reach offline.</summary>
    internal static class Runner
    {
        public static void Equal<T>(T actual, T expected)
        {
            if (!Equals(actual, expected)) throw new InvalidOperationException($"expected {expected}, but got {actual}");
        }

        public static void Same<T>(IEnumerable<T> actual, params T[] expected) => Equal(string.Join(" ", actual), string.Join(" ", expected));

        public static void Mentions(string text, string words) => Equal(text.Contains(words) ? words : text, words);

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T problem)
            {
                return problem;
            }
            throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
        }

        private static int Main(string[] arguments)
        {
            if (arguments.Length > 0) return Benchmark.Run(arguments[0], arguments[1]);
            // Numbers must not be written with its decimal comma.
            CultureInfo.CurrentCulture = new CultureInfo("de-DE");
            MethodInfo[] tests = typeof(Runner).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} of {tests.Length} C# tests passed");
            return passed > 0 && passed == tests.Length ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"{test.Name} failed: {failure.InnerException}");
                return false;
            }
        }
    }
}
