using Tileloom.Unity;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Tileloom.Samples
{
    /// <summary>Sets up in code what you would otherwise make as assets and components.</summary>
    public sealed class Coast : MonoBehaviour
    {
        private void Awake()
        {
            TileSet set = ScriptableObject.CreateInstance<TileSet>();
            set.tiles.Clear();
            set.tiles.Add(Quartered("sea", 30, "sea", "sea", "sea", "sea"));
            set.tiles.Add(Quartered("land", 30, "land", "land", "land", "land"));
            set.tiles.Add(Quartered("shore", 4, "land", "land", "sea", "sea"));
            set.tiles.Add(Quartered("cape", 2, "land", "sea", "sea", "sea"));
            set.tiles.Add(Quartered("bay", 2, "sea", "land", "land", "land"));
            set.border = Sides.All("sea");

            gameObject.AddComponent<Grid>();
            var map = new GameObject("Coast", typeof(Tilemap), typeof(TilemapRenderer), typeof(TilemapView));
            map.transform.SetParent(transform, false);
            map.transform.localPosition = new Vector3(-32, -18, 0);
            map.AddComponent<MapGenerator>().source = set;
            Camera.main.orthographic = true;
            Camera.main.orthographicSize = 19;
        }

        private static TileSet.Entry Quartered(string tileName, float weight, string northWest, string northEast, string southEast, string southWest)
        {
            static Color32 ColorOf(string ground) => ground == "sea" ? new Color32(47, 111, 176, 255) : new Color32(124, 184, 92, 255);
            static string Edge(string first, string second) => first == second ? first : $"{first}, {second}";

            var texture = new Texture2D(2, 2) { filterMode = FilterMode.Point, wrapMode = TextureWrapMode.Clamp };
            texture.SetPixels32(new[] { ColorOf(southWest), ColorOf(southEast), ColorOf(northWest), ColorOf(northEast) });
            texture.Apply();
            Tile tile = ScriptableObject.CreateInstance<Tile>();
            tile.sprite = Sprite.Create(texture, new Rect(0, 0, 2, 2), new Vector2(0.5f, 0.5f), 2);
            return new TileSet.Entry
            {
                name = tileName,
                weight = weight,
                tile = tile,
                transforms = Transforms.Rotate,
                edges = new Sides
                {
                    north = Edge(northWest, northEast),
                    east = Edge(northEast, southEast),
                    south = Edge(southWest, southEast),
                    west = Edge(northWest, southWest),
                },
            };
        }
    }
}
