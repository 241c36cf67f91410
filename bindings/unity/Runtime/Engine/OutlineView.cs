using UnityEngine;

namespace Tileloom.Unity
{
    /// <summary>Builds 2D colliders along the walls of a cave, in the XY plane.</summary>
    [AddComponentMenu("Tileloom/Outline View")]
    public sealed class OutlineView : ObjectView
    {
        protected override void Build(Map map, MapSource source, GameObject root)
        {
            foreach (Vector2[] outline in Geometry.OutlinesOf(map, (east, north) => (Vector2)ToLocal(east, north, 0)))
            {
                root.AddComponent<EdgeCollider2D>().points = outline;
            }
        }

        protected override Vector3 ToLocal(float east, float north, float up) => new Vector3(east * cellSize.x, north * cellSize.z, up);
    }
}
