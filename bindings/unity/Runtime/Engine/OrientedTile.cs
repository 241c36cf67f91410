using UnityEngine;
using UnityEngine.Tilemaps;

namespace Tileloom.Unity
{
    /// <summary>Another tile, turned or flipped, so that one SetTilesBlock can place every orientation.</summary>
    public sealed class OrientedTile : TileBase
    {
        public TileBase source;
        public Matrix4x4 orientation = Matrix4x4.identity;

        public override void RefreshTile(Vector3Int position, ITilemap tilemap) => source.RefreshTile(position, tilemap);

        public override void GetTileData(Vector3Int position, ITilemap tilemap, ref TileData tileData)
        {
            tileData.transform = Matrix4x4.identity;
            source.GetTileData(position, tilemap, ref tileData);
            tileData.transform = orientation * tileData.transform;
            tileData.flags |= TileFlags.LockTransform;
        }

        public override bool GetTileAnimationData(Vector3Int position, ITilemap tilemap, ref TileAnimationData tileAnimationData) =>
            source.GetTileAnimationData(position, tilemap, ref tileAnimationData);

        public override bool StartUp(Vector3Int position, ITilemap tilemap, GameObject go) => source.StartUp(position, tilemap, go);
    }
}
