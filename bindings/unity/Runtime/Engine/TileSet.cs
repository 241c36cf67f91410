using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Tileloom.Unity
{
    [CreateAssetMenu(menuName = "Tileloom/Tile Set")]
    public sealed class TileSet : MapSource
    {
        [Tooltip("A recipe from `tileloom import`, in place of the rules below. The tiles then only say what each name looks like.")]
        public TextAsset recipe;

        // The inspector fills a first item with zeros, and copies the last item for any other.
        public List<Entry> tiles = new List<Entry> { new Entry() };

        [Tooltip("The label that the outside shows to each side. Empty leaves the side free.")]
        public Sides border;

        public override Recipe CreateRecipe() => recipe != null ? Recipe.Parse(recipe.text) : TileRule.RecipeOf(tiles, border);

        public override TileBase TileFor(string tileName) => Find(tileName)?.tile;

        public override GameObject PrefabFor(string tileName) => Find(tileName)?.prefab;

        private Entry Find(string tileName) => tiles.Find(entry => entry.name.Trim() == tileName);

        [Serializable]
        public sealed class Entry : TileRule
        {
            public TileBase tile;

            [Tooltip("Its pivot is the middle of its floor, and north is along Z.")]
            public GameObject prefab;
        }
    }
}
