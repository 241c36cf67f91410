using System;
using System.Threading;
using System.Threading.Tasks;

namespace Tileloom
{
    /// <summary>An endless map, whose every cell follows from the recipe and its position. Any thread may use it.</summary>
    public sealed class World : NativeObject
    {
        /// <summary>This takes about as long as a small map.</summary>
        public World(Recipe recipe, int cacheMegabytes = 64) : base(Create(recipe, cacheMegabytes)) { }

        /// <summary>The number of layers, or 0 if it is endless upward.</summary>
        public int Depth
        {
            get
            {
                Native.tileloom_world_depth(Handle, out int depth).Check();
                return depth;
            }
        }

        internal SharedPalette Palette { get; } = new SharedPalette();

        public Job Start(WorldXyz origin, Xyz size)
        {
            Native.tileloom_world_window(Handle, ref origin, ref size, out IntPtr job).Check();
            return new Job(job, Palette, true);
        }

        /// <exception cref="UnsolvedException">The rules make no world.</exception>
        public Map Window(WorldXyz origin, Xyz size) => Start(origin, size).RunAndDispose(null, default);

        public Task<Map> WindowAsync(WorldXyz origin, Xyz size, IProgress<float> progress = null, CancellationToken cancellation = default) =>
            Start(origin, size).RunAndDisposeAsync(progress, cancellation);

        private static IntPtr Create(Recipe recipe, int cacheMegabytes)
        {
            Native.tileloom_world_create(recipe.Handle, cacheMegabytes, out IntPtr world).Check();
            return world;
        }
    }
}
