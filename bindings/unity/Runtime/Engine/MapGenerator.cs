using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;

namespace Tileloom.Unity
{
    [AddComponentMenu("Tileloom/Map Generator")]
    public sealed class MapGenerator : MapDriver
    {
        [Tooltip("Cells east, north and up. 0 keeps the size of the source's recipe.")]
        public Vector3Int size = new Vector3Int(64, 36, 1);
        public bool generateOnStart = true;

        private List<Swatch> preview;
        private CancellationTokenSource running;

        /// <summary>After each map is shown. The map is disposed of when the handlers return.</summary>
        public event Action<Map> Generated;

        public void Generate()
        {
            Cancel();
            using Generator generator = CreateGenerator();
            Present(generator.Generate());
        }

        /// <summary>Works off the main thread. Another call, or disabling the component, cancels it.</summary>
        public async Task GenerateAsync(IProgress<float> progress = null, CancellationToken cancellation = default)
        {
            Cancel();
            CancellationToken token = (running = CancellationTokenSource.CreateLinkedTokenSource(cancellation)).Token;
            using Generator generator = CreateGenerator();
            using Map map = await generator.GenerateAsync(null, progress, token);
            token.ThrowIfCancellationRequested();
            Present(map);
        }

        /// <summary>Draws a map as a gizmo, and builds nothing.</summary>
        public void Preview()
        {
            using Generator generator = CreateGenerator();
            using Map map = generator.Generate();
            preview = Layout.Swatches(map);
        }

        public void Cancel()
        {
            running?.Cancel();
            running?.Dispose();
            running = null;
        }

        private Generator CreateGenerator()
        {
            using Recipe recipe = CreateRecipe();
            if (size.x > 0) recipe.SetSize(new Xyz(size.x, size.y, Math.Max(size.z, 1)));
            return new Generator(recipe);
        }

        private void Present(Map map)
        {
            using (map)
            {
                preview = null;
                Clear();
                ShowInViews(map);
                Generated?.Invoke(map);
            }
        }

        private async void Start()
        {
            try
            {
                if (generateOnStart) await GenerateAsync();
            }
            catch (OperationCanceledException)
            {
                // Another map was asked for, or the scene was left.
            }
        }

        private void OnDisable() => Cancel();

        private void OnDrawGizmosSelected()
        {
            if (preview == null || !TryGetComponent(out MapView view)) return;
            Gizmos.matrix = view.CellsToWorld;
            foreach (Swatch swatch in preview)
            {
                Gizmos.color = new Color32(swatch.Color.Red, swatch.Color.Green, swatch.Color.Blue, byte.MaxValue);
                Gizmos.DrawCube(
                    new Vector3(swatch.East + swatch.Width / 2f, swatch.North + swatch.Height / 2f, 0),
                    new Vector3(swatch.Width, swatch.Height, 0.01f));
            }
        }
    }
}
