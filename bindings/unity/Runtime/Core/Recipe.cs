using System;
using System.Globalization;

namespace Tileloom
{
    /// <summary>Everything that decides a map.</summary>
    public sealed class Recipe : NativeObject
    {
        private Recipe(IntPtr handle) : base(handle) { }

        /// <summary>The JSON must stand alone, as `tileloom import` writes it.</summary>
        public static Recipe Parse(string json)
        {
            Native.tileloom_recipe_parse(Calls.Utf8(json), out IntPtr handle).Check();
            return new Recipe(handle);
        }

        /// <summary>A cave with the default settings.</summary>
        public static Recipe Cave() => Parse("{\"cave\": {}}");

        /// <summary>Sets one of <see cref="Library.Parameters"/>, and returns this recipe.</summary>
        public Recipe Set(string parameter, string text)
        {
            Native.tileloom_recipe_set(Handle, Calls.Utf8(parameter), Calls.Utf8(text)).Check();
            return this;
        }

        public Recipe Set(string parameter, double number) => Set(parameter, number.ToString("R", CultureInfo.InvariantCulture));

        public Recipe Set(string parameter, bool on) => Set(parameter, on ? "true" : "false");

        public Recipe SetSize(Xyz size) => Set("size", FormattableString.Invariant($"{size.X}x{size.Y}x{size.Z}"));

        /// <summary>Has the map fit against a finished one, whose first cell lies at this place.</summary>
        public Recipe AddNeighbor(Xyz at, Map map)
        {
            Native.tileloom_recipe_add_neighbor(Handle, ref at, map.Handle).Check();
            return this;
        }

        public string ToJson() => Calls.ReadText((byte[] buffer, int capacity, out int count) =>
            Native.tileloom_recipe_json(Handle, buffer, capacity, out count));

        /// <summary>Looks for faults in the rules, the border, the pins and the constraints.</summary>
        public Diagnosis Diagnose()
        {
            Native.tileloom_diagnose(Handle, out IntPtr diagnosis).Check();
            return new Diagnosis(diagnosis);
        }

        public Diagnosis Verify(Map map)
        {
            Native.tileloom_verify(Handle, map.Handle, out IntPtr diagnosis).Check();
            return new Diagnosis(diagnosis);
        }
    }
}
