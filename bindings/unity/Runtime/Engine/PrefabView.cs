using System.Linq;
using UnityEngine;

namespace Tileloom.Unity
{
    [AddComponentMenu("Tileloom/Prefab View")]
    public sealed class PrefabView : ObjectView
    {
        protected override void Build(Map map, MapSource source, GameObject root)
        {
            GameObject[] prefabs = map.Palette.Select(tile => source.PrefabFor(tile.Source)).ToArray();
            foreach (Placement place in Layout.Placements(map))
            {
                if (prefabs[place.Tile] == null) continue;
                // The prefab keeps its own turn and scale, which a model from another program often has.
                Transform holder = Child(root.transform, map.Palette[place.Tile].Name).transform;
                holder.localPosition = ToLocal(place.East, place.North, place.Up);
                holder.localRotation = Quaternion.Euler(0, place.Yaw, 0);
                holder.localScale = new Vector3(place.ScaleX, 1, 1);
                Instantiate(prefabs[place.Tile], holder, false).transform.localPosition = new Vector3(0, 0, 0);
            }
        }
    }
}
