using UnityEngine;
using UnityEngine.Rendering;

namespace Tileloom.Unity
{
    /// <summary>Builds the floor, the walls and the top of a cave, each with a collider.</summary>
    [AddComponentMenu("Tileloom/Mesh View")]
    public sealed class MeshView : ObjectView
    {
        [Min(0.01f), Tooltip("In cells.")] public float wallHeight = 3;
        public bool colliders = true;
        public Material floor;
        public Material walls;

        [Tooltip("Also for the parts of a voxel world.")]
        public Material top;

        protected override void Build(Map map, MapSource source, GameObject root)
        {
            root.transform.localScale = cellSize;
            foreach (MeshPart part in Geometry.MeshOf(map, wallHeight))
            {
                var mesh = new Mesh { name = part.Name, indexFormat = IndexFormat.UInt32 };
                mesh.SetVertexBufferParams(
                    part.Vertices.Length,
                    new VertexAttributeDescriptor(VertexAttribute.Position, VertexAttributeFormat.Float32, 3),
                    new VertexAttributeDescriptor(VertexAttribute.Normal, VertexAttributeFormat.Float32, 3),
                    new VertexAttributeDescriptor(VertexAttribute.TexCoord0, VertexAttributeFormat.Float32, 2));
                mesh.SetVertexBufferData(part.Vertices, 0, 0, part.Vertices.Length);
                mesh.SetTriangles(part.Triangles, 0);
                mesh.RecalculateBounds();

                GameObject child = Child(root.transform, part.Name);
                child.AddComponent<MeshFilter>().sharedMesh = mesh;
                child.AddComponent<MeshRenderer>().sharedMaterial = part.Name switch { "floor" => floor, "walls" => walls, _ => top };
                if (colliders) child.AddComponent<MeshCollider>().sharedMesh = mesh;
            }
        }

        protected override void Release(GameObject root)
        {
            foreach (MeshFilter filter in root.GetComponentsInChildren<MeshFilter>(true)) Discard(filter.sharedMesh);
        }
    }
}
