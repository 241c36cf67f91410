using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Tileloom.Unity
{
    [AddComponentMenu("Tileloom/Tilemap View"), RequireComponent(typeof(Tilemap))]
    public sealed class TilemapView : MapView
    {
        [SerializeField, HideInInspector] private List<OrientedTile> oriented = new List<OrientedTile>();

        private readonly Dictionary<WorldXyz, BoundsInt> shown = new Dictionary<WorldXyz, BoundsInt>();
        private IReadOnlyList<PaletteTile> palette;
        private TileBase[] ofTile;
        private TileBase[] block = Array.Empty<TileBase>();

        public override Matrix4x4 CellsToWorld
        {
            get
            {
                Tilemap tilemap = GetComponent<Tilemap>();
                Vector3 east = tilemap.CellToLocalInterpolated(new Vector3(1, 0, 0));
                Vector3 north = tilemap.CellToLocalInterpolated(new Vector3(0, 1, 0));
                return transform.localToWorldMatrix *
                    new Matrix4x4(east, north, Vector3.Cross(east, north).normalized, new Vector4(0, 0, 0, 1));
            }
        }

        public override void Show(Map map, MapSource source)
        {
            if (palette != map.Palette)
            {
                palette = map.Palette;
                ofTile = palette.Select(tile => Oriented(source.TileFor(tile.Source), tile)).ToArray();
            }
            (int east, int north, int up) = Layout.Corner(map);
            shown[map.Origin] = new BoundsInt(east, north, up, map.Size.X, map.Size.Y, map.Size.Z);
            Array.Resize(ref block, map.Cells.Length);
            Layout.FillBlock(map, ofTile, block);
            GetComponent<Tilemap>().SetTilesBlock(shown[map.Origin], block);
        }

        public override void Remove(WorldXyz origin)
        {
            if (!shown.Remove(origin, out BoundsInt bounds)) return;
            Array.Clear(block, 0, block.Length);
            GetComponent<Tilemap>().SetTilesBlock(bounds, block);
        }

        public override void Clear()
        {
            GetComponent<Tilemap>().ClearAllTiles();
            oriented.ForEach(Discard);
            oriented.Clear();
            shown.Clear();
            palette = null;
        }

        private TileBase Oriented(TileBase source, PaletteTile tile)
        {
            if (source == null || (tile.Rotation == 0 && !tile.Mirrored)) return source;
            OrientedTile turned = ScriptableObject.CreateInstance<OrientedTile>();
            turned.name = tile.Name;
            turned.source = source;
            (turned.orientation.m00, turned.orientation.m01, turned.orientation.m10, turned.orientation.m11) = Layout.SpriteMatrix(tile);
            oriented.Add(turned);
            return turned;
        }
    }
}
