using System;
using System.Runtime.InteropServices;

namespace Tileloom
{
    /// <summary>The functions of tileloom.h, which describes them.</summary>
    internal static class Native
    {
        private const string Library = "tileloom";

        [DllImport(Library)]
        public static extern Status tileloom_version([Out] byte[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_last_error([Out] byte[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_destroy(IntPtr handle);

        [DllImport(Library)]
        public static extern Status tileloom_parameter_count(out int count);

        [DllImport(Library)]
        public static extern Status tileloom_parameter_text(int index, int field, [Out] byte[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_schema([Out] byte[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_recipe_parse(byte[] json, out IntPtr recipe);

        [DllImport(Library)]
        public static extern Status tileloom_recipe_set(Handle recipe, byte[] parameter, byte[] text);

        [DllImport(Library)]
        public static extern Status tileloom_recipe_add_neighbor(Handle recipe, ref Xyz at, Handle map);

        [DllImport(Library)]
        public static extern Status tileloom_recipe_json(Handle recipe, [Out] byte[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_generator_create(Handle recipe, out IntPtr generator);

        [DllImport(Library)]
        public static extern Status tileloom_job_create(Handle generator, byte[] seed, out IntPtr job);

        [DllImport(Library)]
        public static extern Status tileloom_job_advance(Handle job, int work, out JobState state);

        [DllImport(Library)]
        public static extern Status tileloom_job_cancel(Handle job);

        [DllImport(Library)]
        public static extern Status tileloom_job_message(Handle job, [Out] byte[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_job_map(Handle job, out IntPtr map);

        [DllImport(Library)]
        public static extern Status tileloom_job_changes(Handle job, [Out] CellChange[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_map_describe(Handle map, out MapInfo info);

        [DllImport(Library)]
        public static extern Status tileloom_map_seed(Handle map, [Out] byte[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_map_cells(Handle map, [Out] ushort[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_map_tile(Handle map, int tile, out TileInfo info);

        [DllImport(Library)]
        public static extern Status tileloom_map_tile_text(Handle map, int tile, int field, [Out] byte[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_map_pass(Handle map, int index, out IntPtr pass);

        [DllImport(Library)]
        public static extern Status tileloom_map_route(Handle map, [Out] Xyz[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_map_rooms(Handle map, [Out] Room[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_map_passages(Handle map, [Out] Passage[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_map_outlines(Handle map, [Out] OutlinePoint[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_mesh_create(Handle map, float wallHeight, out IntPtr mesh);

        [DllImport(Library)]
        public static extern Status tileloom_mesh_colors(Handle mesh, [Out] Rgba[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_mesh_name(Handle mesh, int part, [Out] byte[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_mesh_vertices(Handle mesh, int part, [Out] Vertex[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_mesh_indices(Handle mesh, int part, [Out] int[] buffer, int capacity, out int count);

        [DllImport(Library)]
        public static extern Status tileloom_world_create(Handle recipe, int cacheMegabytes, out IntPtr world);

        [DllImport(Library)]
        public static extern Status tileloom_world_depth(Handle world, out int depth);

        [DllImport(Library)]
        public static extern Status tileloom_world_window(Handle world, ref WorldXyz origin, ref Xyz size, out IntPtr job);

        [DllImport(Library)]
        public static extern Status tileloom_stream_create(Handle world, ref Xyz chunkSize, int radius, int radiusUp, out IntPtr stream);

        [DllImport(Library)]
        public static extern Status tileloom_stream_move(Handle stream, ref WorldXyz point);

        [DllImport(Library)]
        public static extern Status tileloom_stream_cancel(Handle stream);

        [DllImport(Library)]
        public static extern Status tileloom_stream_advance(Handle stream, int work, out int waiting);

        [DllImport(Library)]
        public static extern Status tileloom_stream_poll(Handle stream, out ChunkEvent kind, out WorldXyz origin, out IntPtr map);

        [DllImport(Library)]
        public static extern Status tileloom_diagnose(Handle recipe, out IntPtr diagnosis);

        [DllImport(Library)]
        public static extern Status tileloom_verify(Handle recipe, Handle map, out IntPtr diagnosis);

        [DllImport(Library)]
        public static extern Status tileloom_diagnosis_describe(Handle diagnosis, out DiagnosisInfo info);

        [DllImport(Library)]
        public static extern Status tileloom_finding_text(Handle diagnosis, int finding, int field, [Out] byte[] buffer, int capacity, out int count);
    }
}
