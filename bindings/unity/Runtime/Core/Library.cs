using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Tileloom
{
    /// <summary>A setting of a recipe that can be given as a line of text.</summary>
    public sealed class Parameter
    {
        internal Parameter(int index)
        {
            string Field(int field) => Calls.ReadText((byte[] buffer, int capacity, out int count) =>
                Native.tileloom_parameter_text(index, field, buffer, capacity, out count));
            (Name, Help, Syntax, Default, Scope) = (Field(0), Field(1), Field(2), Field(3), Field(4));
        }

        public string Name { get; }
        public string Help { get; }
        public string Syntax { get; }
        public string Default { get; }
        public string Scope { get; }
    }

    public static class Library
    {
        public static string Version => Calls.ReadText(Native.tileloom_version);

        public static string RecipeSchema() => Calls.ReadText(Native.tileloom_schema);

        public static IReadOnlyList<Parameter> Parameters()
        {
            Native.tileloom_parameter_count(out int count).Check();
            return Enumerable.Range(0, count).Select(index => new Parameter(index)).ToArray();
        }

        /// <summary>Unlike the game's clock, it differs from run to run on the first frame.</summary>
        public static string RandomSeed() =>
            BitConverter.ToUInt32(Guid.NewGuid().ToByteArray(), 0).ToString(CultureInfo.InvariantCulture);
    }
}
