using System.Collections.Generic;
using UnityEngine;

namespace Tileloom.Unity
{
    /// <summary>A view that builds each map as one child object, which takes all its parts along when it goes.</summary>
    public abstract class ObjectView : MapView
    {
        [Tooltip("East, up and north, in Unity's units.")]
        public Vector3 cellSize = new Vector3(1, 1, 1);

        [SerializeField, HideInInspector] private List<GameObject> built = new List<GameObject>();

        private readonly Dictionary<WorldXyz, GameObject> shown = new Dictionary<WorldXyz, GameObject>();

        public override Matrix4x4 CellsToWorld => transform.localToWorldMatrix * new Matrix4x4(
            ToLocal(1, 0, 0), ToLocal(0, 1, 0), ToLocal(0, 0, 1), new Vector4(0, 0, 0, 1));

        public sealed override void Show(Map map, MapSource source)
        {
            GameObject root = shown[map.Origin] = Child(transform, $"{GetType().Name} {map.Origin}");
            built.Add(root);
            (int east, int north, int up) = Layout.Corner(map);
            root.transform.localPosition = ToLocal(east, north, up);
            Build(map, source, root);
        }

        public sealed override void Remove(WorldXyz origin)
        {
            if (shown.Remove(origin, out GameObject root) && built.Remove(root)) TakeDown(root);
        }

        public sealed override void Clear()
        {
            built.ForEach(TakeDown);
            built.Clear();
            shown.Clear();
        }

        protected abstract void Build(Map map, MapSource source, GameObject root);

        /// <summary>Discards what would outlive the object.</summary>
        protected virtual void Release(GameObject root) { }

        protected virtual Vector3 ToLocal(float east, float north, float up) =>
            new Vector3(east * cellSize.x, up * cellSize.y, north * cellSize.z);

        protected static GameObject Child(Transform parent, string childName)
        {
            var child = new GameObject(childName) { layer = parent.gameObject.layer };
            child.transform.SetParent(parent, false);
            return child;
        }

        private void TakeDown(GameObject root)
        {
            if (root == null) return;
            // Destroy waits for the end of the frame, and its colliders must not.
            root.SetActive(false);
            Release(root);
            Discard(root);
        }
    }
}
