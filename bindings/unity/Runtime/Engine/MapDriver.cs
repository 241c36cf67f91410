using System;
using UnityEngine;

namespace Tileloom.Unity
{
    /// <summary>Makes maps from a source, for the views on the same object.</summary>
    [DisallowMultipleComponent]
    public abstract class MapDriver : MonoBehaviour
    {
        public MapSource source;

        [Tooltip("Any text. The same seed gives the same map on every platform.")]
        public string seed = "";

        [Tooltip("Picks a new seed each time, and shows it above.")]
        public bool randomSeed = true;

        public void Clear()
        {
            foreach (MapView view in GetComponents<MapView>()) view.Clear();
        }

        protected Recipe CreateRecipe()
        {
            if (source == null) throw new InvalidOperationException($"{name} needs a source: a Tile Set or Cave Settings.");
            if (GetComponent<MapView>() == null) throw new InvalidOperationException($"{name} needs a view, such as a Tilemap View.");
            if (randomSeed) seed = Library.RandomSeed();
            return source.CreateRecipe().Set("seed", seed);
        }

        protected void ShowInViews(Map map)
        {
            foreach (MapView view in GetComponents<MapView>()) view.Show(map, source);
        }
    }
}
