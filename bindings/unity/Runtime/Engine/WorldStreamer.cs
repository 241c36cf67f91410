using System.Threading.Tasks;
using UnityEngine;

namespace Tileloom.Unity
{
    /// <summary>Keeps the chunks of an endless world round a transform.</summary>
    [AddComponentMenu("Tileloom/World Streamer")]
    public sealed class WorldStreamer : MapDriver, IChunkSink
    {
        [Tooltip("The player or the camera.")]
        public Transform follow;

        [Min(1)] public int chunkSize = 32;
        [Range(0, 16), Tooltip("In chunks.")] public int radius = 2;

        [Min(1), Tooltip("The height of a world of 3D tiles, or of each chunk if it is endless upward. 1 keeps the size of the recipe.")]
        public int layers = 1;

        [Min(0), Tooltip("For making and showing chunks. The last one of a frame may run over.")]
        public float millisecondsPerFrame = 2;

        private Task<ChunkStreamer> starting;
        private ChunkStreamer stream;

        /// <summary>Whether every chunk within the radius is shown. Hold the player until it first is.</summary>
        public bool IsComplete { get; private set; }

        void IChunkSink.Show(Map chunk) => ShowInViews(chunk);

        void IChunkSink.Remove(WorldXyz origin)
        {
            foreach (MapView view in GetComponents<MapView>()) view.Remove(origin);
        }

        private void Update()
        {
            if (starting == null) Begin();
            if (!starting.IsCompleted) return;
            // A failure is thrown once, and leaves the component disabled.
            if (starting.IsFaulted) Fail();
            stream = starting.Result;
            Vector3 cell = GetComponent<MapView>().CellsToWorld.inverse.MultiplyPoint3x4((follow != null ? follow : transform).position);
            IsComplete = stream.Update(Layout.CellAt(cell.x, cell.y, cell.z), millisecondsPerFrame, this);
        }

        private void Begin()
        {
            Clear();
            starting = StartAsync();
        }

        private async Task<ChunkStreamer> StartAsync()
        {
            Recipe recipe = CreateRecipe();
            if (layers > 1) recipe.SetSize(new Xyz(chunkSize, chunkSize, layers));
            return await ChunkStreamer.StartAsync(recipe, new Xyz(chunkSize, chunkSize, layers), radius);
        }

        private void Fail()
        {
            Task failed = starting;
            enabled = false;
            failed.GetAwaiter().GetResult();
        }

        private void OnDisable()
        {
            stream?.Dispose();
            (stream, starting, IsComplete) = (null, null, false);
        }
    }
}
