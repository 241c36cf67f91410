using System;
using System.Collections.Generic;

namespace Tileloom
{
    /// <summary>In Unity's space, from the corner of its map: X east, Y up, Z north, and clockwise from the front.</summary>
    public sealed class MeshPart
    {
        /// <summary>"floor", "walls" or "top", or the name of a colour of voxels.</summary>
        public string Name { get; internal set; }
        public Rgba Color { get; internal set; }
        public Vertex[] Vertices { get; internal set; }
        public int[] Triangles { get; internal set; }
    }

    /// <summary>Meshes and colliders, at one unit to a cell. Those of neighbouring windows meet exactly.</summary>
    public static class Geometry
    {
        /// <summary>For a cave, a map with tiles that are tagged "solid", or a voxel world.</summary>
        public static MeshPart[] MeshOf(Map map, float wallHeight = 3)
        {
            Native.tileloom_mesh_create(map.Handle, wallHeight, out IntPtr value).Check();
            using var mesh = new Handle(value);
            Rgba[] colors = Calls.Read((Rgba[] buffer, int capacity, out int count) =>
                Native.tileloom_mesh_colors(mesh, buffer, capacity, out count));
            var parts = new MeshPart[colors.Length];
            for (int part = 0; part < parts.Length; part++)
            {
                parts[part] = new MeshPart
                {
                    Color = colors[part],
                    Name = Calls.ReadText((byte[] buffer, int capacity, out int count) =>
                        Native.tileloom_mesh_name(mesh, part, buffer, capacity, out count)),
                    Vertices = Calls.Read((Vertex[] buffer, int capacity, out int count) =>
                        Native.tileloom_mesh_vertices(mesh, part, buffer, capacity, out count)),
                    Triangles = Calls.Read((int[] buffer, int capacity, out int count) =>
                        Native.tileloom_mesh_indices(mesh, part, buffer, capacity, out count)),
                };
                MakeLeftHanded(parts[part], map.Size.Y);
            }
            return parts;
        }

        /// <summary>Lines between floor and wall, as point(east, north). Each ends on its first point.</summary>
        public static List<T[]> OutlinesOf<T>(Map map, Func<float, float, T> point)
        {
            OutlinePoint[] points = Calls.Read((OutlinePoint[] buffer, int capacity, out int count) =>
                Native.tileloom_map_outlines(map.Handle, buffer, capacity, out count));
            var outlines = new List<T[]>();
            for (int first = 0, last = 0; last < points.Length; last++)
            {
                if (points[last].IsLast == 0) continue;
                var outline = new T[last - first + 2];
                for (int at = first; at <= last; at++) outline[at - first] = point(points[at].X, map.Size.Y - points[at].Y);
                outline[outline.Length - 1] = outline[0];
                outlines.Add(outline);
                first = last + 1;
            }
            return outlines;
        }

        private static void MakeLeftHanded(MeshPart part, int height)
        {
            foreach (ref Vertex vertex in part.Vertices.AsSpan())
            {
                (vertex.Z, vertex.NormalZ, vertex.V) = (height - vertex.Z, -vertex.NormalZ, -vertex.V);
            }
            int[] triangles = part.Triangles;
            for (int first = 0; first < triangles.Length; first += 3)
            {
                (triangles[first + 1], triangles[first + 2]) = (triangles[first + 2], triangles[first + 1]);
            }
        }
    }
}
