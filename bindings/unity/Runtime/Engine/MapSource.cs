using UnityEngine;
using UnityEngine.Tilemaps;

namespace Tileloom.Unity
{
    /// <summary>An asset that holds rules, and what stands for each tile.</summary>
    public abstract class MapSource : ScriptableObject
    {
        public abstract Recipe CreateRecipe();

        /// <summary>Null leaves the cell empty.</summary>
        public abstract TileBase TileFor(string tileName);

        /// <summary>Null leaves the cell empty.</summary>
        public virtual GameObject PrefabFor(string tileName) => null;
    }
}
