using UnityEngine;
using UnityEngine.Tilemaps;

namespace Tileloom.Unity
{
    [CreateAssetMenu(menuName = "Tileloom/Cave Settings")]
    public sealed class CaveSettings : MapSource
    {
        [Range(0, 100), Tooltip("The percentage of cells that start as wall.")]
        public float fill = 48;
        [Range(0, 20)] public int steps = 5;
        [Min(0)] public int minWall = 50;
        [Min(0)] public int minRoom = 50;
        [Range(0, 8)] public int passageRadius = 1;
        [Range(0, 100)] public int loops;

        [Range(0, 8), Tooltip("A disc of this radius, in cells, can reach every room.")]
        public int agentRadius;

        [Min(0), Tooltip("Rings of the border tile round a finite cave.")]
        public int borderWidth;

        public TileBase ground;
        public TileBase wall;
        public TileBase border;

        public override Recipe CreateRecipe() => Recipe.Cave().Set("fill", fill).Set("steps", steps)
            .Set("min_wall", minWall).Set("min_room", minRoom).Set("passage_radius", passageRadius)
            .Set("loops", loops).Set("agent_radius", agentRadius).Set("border", borderWidth);

        public override TileBase TileFor(string tileName) => tileName switch { "floor" => ground, "wall" => wall, _ => border };
    }
}
