// The parts of Unity 2021.3 that the package uses, for the compiler to check it against. Nothing here runs.
using System;

namespace UnityEngine
{
    public struct Vector2
    {
        public extern Vector2(float x, float y);
        public static extern implicit operator Vector2(Vector3 v);
    }

    public struct Vector3
    {
        public float x, y, z;
        public extern Vector3(float x, float y, float z);
        public extern Vector3 normalized { get; }
        public static extern Vector3 Cross(Vector3 lhs, Vector3 rhs);
        public static extern Vector3 operator +(Vector3 a, Vector3 b);
    }

    public struct Vector4
    {
        public extern Vector4(float x, float y, float z, float w);
        public static extern implicit operator Vector4(Vector3 v);
    }

    public struct Vector3Int
    {
        public extern Vector3Int(int x, int y, int z);
        public extern int x { get; set; }
        public extern int y { get; set; }
        public extern int z { get; set; }
    }

    public struct Matrix4x4
    {
        public float m00, m01, m10, m11;
        public extern Matrix4x4(Vector4 column0, Vector4 column1, Vector4 column2, Vector4 column3);
        public static extern Matrix4x4 identity { get; }
        public extern Matrix4x4 inverse { get; }
        public extern Vector3 MultiplyPoint3x4(Vector3 point);
        public static extern Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs);
    }

    public struct Quaternion { public static extern Quaternion Euler(float x, float y, float z); }
    public struct BoundsInt { public extern BoundsInt(int xMin, int yMin, int zMin, int sizeX, int sizeY, int sizeZ); }
    public struct Rect { public extern Rect(float x, float y, float width, float height); }
    public struct Color { }

    public struct Color32
    {
        public extern Color32(byte r, byte g, byte b, byte a);
        public static extern implicit operator Color(Color32 c);
    }

    public class Object
    {
        public extern string name { get; set; }
        public static extern void Destroy(Object obj);
        public static extern void DestroyImmediate(Object obj);
        public static extern T Instantiate<T>(T original, Transform parent, bool worldPositionStays) where T : Object;
        public static extern bool operator ==(Object x, Object y);
        public static extern bool operator !=(Object x, Object y);
    }

    public class ScriptableObject : Object { public static extern T CreateInstance<T>() where T : ScriptableObject; }
    public class TextAsset : Object { public extern string text { get; } }
    public enum PrimitiveType { Cube }

    public sealed class GameObject : Object
    {
        public extern GameObject(string name);
        public extern GameObject(string name, params Type[] components);
        public extern Transform transform { get; }
        public extern int layer { get; set; }
        public extern SceneManagement.Scene scene { get; }
        public static extern GameObject CreatePrimitive(PrimitiveType type);
        public extern T AddComponent<T>() where T : Component;
        public extern T GetComponent<T>();
        public extern T[] GetComponentsInChildren<T>(bool includeInactive);
        public extern void SetActive(bool value);
    }

    public class Component : Object
    {
        public extern Transform transform { get; }
        public extern GameObject gameObject { get; }
        public extern T GetComponent<T>();
        public extern T[] GetComponents<T>();
        public extern bool TryGetComponent<T>(out T component);
    }

    public class Behaviour : Component { public extern bool enabled { get; set; } }
    public class MonoBehaviour : Behaviour { }

    public class Transform : Component
    {
        public extern Vector3 position { get; set; }
        public extern Vector3 localPosition { get; set; }
        public extern Quaternion localRotation { get; set; }
        public extern Vector3 localScale { get; set; }
        public extern Matrix4x4 localToWorldMatrix { get; }
        public extern void SetParent(Transform parent, bool worldPositionStays);
    }

    public sealed class Mesh : Object
    {
        public extern Rendering.IndexFormat indexFormat { get; set; }
        public extern void SetVertexBufferParams(int vertexCount, params Rendering.VertexAttributeDescriptor[] attributes);
        public extern void SetVertexBufferData<T>(T[] data, int dataStart, int meshBufferStart, int count, int stream = 0) where T : struct;
        public extern void SetTriangles(int[] triangles, int submesh);
        public extern void RecalculateBounds();
    }

    public class Material : Object
    {
        public extern Material(Material source);
        public extern Color color { get; set; }
    }

    public enum FilterMode { Point }
    public enum TextureWrapMode { Clamp }

    public sealed class Texture2D : Object
    {
        public extern Texture2D(int width, int height);
        public extern FilterMode filterMode { get; set; }
        public extern TextureWrapMode wrapMode { get; set; }
        public extern void SetPixels32(Color32[] colors);
        public extern void Apply();
    }

    public sealed class Sprite : Object { public static extern Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit); }
    public sealed class MeshFilter : Component { public extern Mesh sharedMesh { get; set; } }
    public class MeshRenderer : Component { public extern Material sharedMaterial { get; set; } }
    public class MeshCollider : Component { public extern Mesh sharedMesh { get; set; } }
    public sealed class EdgeCollider2D : Behaviour { public extern Vector2[] points { get; set; } }
    public class GridLayout : Behaviour { public extern Vector3 CellToLocalInterpolated(Vector3 cellPosition); }
    public sealed class Grid : GridLayout { }

    public sealed class Camera : Behaviour
    {
        public static extern Camera main { get; }
        public extern bool orthographic { get; set; }
        public extern float orthographicSize { get; set; }
    }

    public static class Gizmos
    {
        public static extern Color color { get; set; }
        public static extern Matrix4x4 matrix { get; set; }
        public static extern void DrawCube(Vector3 center, Vector3 size);
    }

    public static class Application { public static extern bool isPlaying { get; } }
    public static class Time { public static extern float deltaTime { get; } }
    public static class GUILayout { public static extern bool Button(string text); }

    [AttributeUsage(AttributeTargets.Field)] public sealed class SerializeField : Attribute { }
    [AttributeUsage(AttributeTargets.Field)] public sealed class HideInInspector : Attribute { }
    [AttributeUsage(AttributeTargets.Field)] public sealed class TooltipAttribute : Attribute { public extern TooltipAttribute(string tooltip); }
    [AttributeUsage(AttributeTargets.Field)] public sealed class RangeAttribute : Attribute { public extern RangeAttribute(float min, float max); }
    [AttributeUsage(AttributeTargets.Field)] public sealed class MinAttribute : Attribute { public extern MinAttribute(float min); }
    [AttributeUsage(AttributeTargets.Class)] public sealed class DisallowMultipleComponent : Attribute { }
    [AttributeUsage(AttributeTargets.Class)] public sealed class RequireComponent : Attribute { public extern RequireComponent(Type requiredComponent); }
    [AttributeUsage(AttributeTargets.Class)] public sealed class AddComponentMenu : Attribute { public extern AddComponentMenu(string menuName); }
    [AttributeUsage(AttributeTargets.Class)] public sealed class CreateAssetMenuAttribute : Attribute { public extern string menuName { get; set; } }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene { }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat { UInt32 }
    public enum VertexAttribute { Position, Normal, TexCoord0 }
    public enum VertexAttributeFormat { Float32 }

    public struct VertexAttributeDescriptor
    {
        public extern VertexAttributeDescriptor(VertexAttribute attribute, VertexAttributeFormat format, int dimension, int stream = 0);
    }
}

namespace UnityEngine.Tilemaps
{
    [Flags] public enum TileFlags { LockTransform = 2 }
    public class ITilemap { }
    public struct TileAnimationData { }

    public struct TileData
    {
        public extern Matrix4x4 transform { get; set; }
        public extern TileFlags flags { get; set; }
    }

    public abstract class TileBase : ScriptableObject
    {
        public virtual extern void RefreshTile(Vector3Int position, ITilemap tilemap);
        public virtual extern void GetTileData(Vector3Int position, ITilemap tilemap, ref TileData tileData);
        public virtual extern bool GetTileAnimationData(Vector3Int position, ITilemap tilemap, ref TileAnimationData tileAnimationData);
        public virtual extern bool StartUp(Vector3Int position, ITilemap tilemap, GameObject go);
    }

    public class Tile : TileBase { public extern Sprite sprite { get; set; } }
    public sealed class TilemapRenderer : Component { }

    public sealed class Tilemap : GridLayout
    {
        public extern void SetTilesBlock(BoundsInt position, TileBase[] tileArray);
        public extern void ClearAllTiles();
    }
}
