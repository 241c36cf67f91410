using System;
using System.Diagnostics;
using System.Threading.Tasks;

namespace Tileloom
{
    /// <summary>Where the chunks of a stream go.</summary>
    public interface IChunkSink
    {
        /// <summary>The chunk is disposed of when this returns.</summary>
        void Show(Map chunk);
        void Remove(WorldXyz origin);
    }

    /// <summary>Keeps the chunks round a moving point, nearest first.</summary>
    public sealed class ChunkStreamer : NativeObject
    {
        // About a tenth of a millisecond.
        private const int SliceWork = 4000;

        private readonly SharedPalette palette;
        private readonly Stopwatch clock = new Stopwatch();

        /// <summary>The radii are in chunks. In a world of fixed height, a chunk has all its layers.</summary>
        public ChunkStreamer(World world, Xyz chunkSize, int radius, int radiusUp = 1) : base(Create(world, chunkSize, radius, radiusUp)) =>
            palette = world.Palette;

        /// <summary>Sets up a world and its stream on a thread of the pool, and then disposes of the recipe.</summary>
        public static Task<ChunkStreamer> StartAsync(Recipe recipe, Xyz chunkSize, int radius, int radiusUp = 1) => Task.Run(() =>
        {
            using (recipe)
            using (var world = new World(recipe)) return new ChunkStreamer(world, chunkSize, radius, radiusUp);
        });

        /// <summary>
        /// Call it once a frame. It makes some headway, and stops once the time is spent, counting what the
        /// sink takes. Returns true if all chunks round the point are shown.
        /// </summary>
        public bool Update(WorldXyz point, double milliseconds, IChunkSink sink)
        {
            clock.Restart();
            Native.tileloom_stream_move(Handle, ref point).Check();
            do
            {
                if (DeliverOne(sink)) continue;
                Native.tileloom_stream_advance(Handle, 0, out int waiting).Check();
                if (waiting == 0) return true;
                Native.tileloom_stream_advance(Handle, SliceWork, out _).Check();
            } while (clock.Elapsed.TotalMilliseconds < milliseconds);
            return false;
        }

        /// <summary>Forgets the chunks that wait, until the next update.</summary>
        public void Cancel() => Native.tileloom_stream_cancel(Handle).Check();

        private bool DeliverOne(IChunkSink sink)
        {
            Native.tileloom_stream_poll(Handle, out ChunkEvent kind, out WorldXyz origin, out IntPtr map).Check();
            if (kind == ChunkEvent.Gone) sink.Remove(origin);
            if (kind == ChunkEvent.Ready)
            {
                using var chunk = new Map(map, palette, true);
                sink.Show(chunk);
            }
            return kind != ChunkEvent.None;
        }

        private static IntPtr Create(World world, Xyz chunkSize, int radius, int radiusUp)
        {
            Native.tileloom_stream_create(world.Handle, ref chunkSize, radius, radiusUp, out IntPtr stream).Check();
            return stream;
        }
    }
}
