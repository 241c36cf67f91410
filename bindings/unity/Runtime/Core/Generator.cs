using System;
using System.Threading;
using System.Threading.Tasks;

namespace Tileloom
{
    /// <summary>A recipe, compiled once for any number of maps. Any thread may use it.</summary>
    public sealed class Generator : NativeObject
    {
        private readonly SharedPalette palette = new SharedPalette();

        public Generator(Recipe recipe) : base(Create(recipe)) { }

        /// <summary>A null seed stands for the recipe's.</summary>
        public Job Start(string seed = null)
        {
            Native.tileloom_job_create(Handle, Calls.Utf8(seed), out IntPtr job).Check();
            return new Job(job, palette, false);
        }

        /// <exception cref="UnsolvedException">There is no map.</exception>
        public Map Generate(string seed = null) => Start(seed).RunAndDispose(null, default);

        /// <summary>Works on a thread of the pool, from which it reports progress from 0 to 1.</summary>
        public Task<Map> GenerateAsync(string seed = null, IProgress<float> progress = null, CancellationToken cancellation = default) =>
            Start(seed).RunAndDisposeAsync(progress, cancellation);

        private static IntPtr Create(Recipe recipe)
        {
            Native.tileloom_generator_create(recipe.Handle, out IntPtr generator).Check();
            return generator;
        }
    }
}
