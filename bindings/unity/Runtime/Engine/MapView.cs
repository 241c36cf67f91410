using UnityEngine;

namespace Tileloom.Unity
{
    /// <summary>Shows the maps of the MapGenerator or WorldStreamer on the same object.</summary>
    public abstract class MapView : MonoBehaviour
    {
        /// <summary>From cells, as (east, north, up), to Unity's world.</summary>
        public abstract Matrix4x4 CellsToWorld { get; }

        public abstract void Show(Map map, MapSource source);

        public abstract void Remove(WorldXyz origin);

        /// <summary>Removes all that it has shown, even before the scene was last saved.</summary>
        public abstract void Clear();

        protected static void Discard(Object thing)
        {
            if (Application.isPlaying) Destroy(thing);
            else DestroyImmediate(thing);
        }
    }
}
