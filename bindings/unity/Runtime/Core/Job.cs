using System;
using System.Threading;
using System.Threading.Tasks;

namespace Tileloom
{
    /// <summary>The making of one map or window, in slices. Slicing never changes the map.</summary>
    public sealed class Job : NativeObject
    {
        // A few milliseconds, between looks at the cancellation.
        private const int SliceWork = 200_000;

        private readonly SharedPalette palette;
        private readonly bool isWindow;

        internal Job(IntPtr handle, SharedPalette palette, bool isWindow) : base(handle) =>
            (this.palette, this.isWindow) = (palette, isWindow);

        /// <summary>Does about this many units, each some tens of nanoseconds, or none for 0.</summary>
        public JobState Advance(int work)
        {
            Native.tileloom_job_advance(Handle, work, out JobState state).Check();
            return state;
        }

        public void Cancel() => Native.tileloom_job_cancel(Handle).Check();

        /// <summary>Fills the buffer with cells that differ from what earlier calls gave, and counts them.</summary>
        public int TakeChanges(CellChange[] buffer)
        {
            Native.tileloom_job_changes(Handle, buffer, buffer.Length, out int count).Check();
            return count;
        }

        /// <summary>Does the work that is left.</summary>
        /// <exception cref="UnsolvedException">There is no map.</exception>
        public Map Finish(IProgress<float> progress = null, CancellationToken cancellation = default)
        {
            JobState state;
            do
            {
                cancellation.ThrowIfCancellationRequested();
                state = Advance(SliceWork);
                progress?.Report(state.Progress);
            } while (state.Outcome == Outcome.Running);
            if (state.Outcome != Outcome.Solved)
            {
                throw new UnsolvedException(state.Outcome, Calls.ReadText((byte[] buffer, int capacity, out int count) =>
                    Native.tileloom_job_message(Handle, buffer, capacity, out count)));
            }
            Native.tileloom_job_map(Handle, out IntPtr map).Check();
            return new Map(map, palette, isWindow);
        }

        internal Map RunAndDispose(IProgress<float> progress, CancellationToken cancellation)
        {
            using (this) return Finish(progress, cancellation);
        }

        internal async Task<Map> RunAndDisposeAsync(IProgress<float> progress, CancellationToken cancellation)
        {
            using (this) return await Task.Run(() => Finish(progress, cancellation), cancellation).ConfigureAwait(false);
        }
    }
}
