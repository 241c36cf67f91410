using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Tileloom
{
    public enum Transforms { None, Rotate, Mirror, All }

    /// <summary>Words for each side, with commas between them. A side may be left empty.</summary>
    [Serializable]
    public struct Sides
    {
        public string north, east, south, west, up, down;

        /// <summary>The same for the four sides of the plane.</summary>
        public static Sides All(string words) => new Sides { north = words, east = words, south = words, west = words };
    }

    /// <summary>What a recipe says of a tile. It has fields, so that Unity can store it.</summary>
    [Serializable]
    public class TileRule
    {
        public string name = "";
        public float weight = 1;
        public Transforms transforms;

        /// <summary>Sides fit when their labels are equal. Several are read west to east, or north to south.</summary>
        public Sides edges;

        /// <summary>In place of edges: the names of the tiles that may lie on each side.</summary>
        public Sides neighbors;

        /// <summary>With commas between them. "solid" makes it a wall in meshes and outlines.</summary>
        public string tags = "";

        /// <summary>The recipe of these tiles. The border is what the outside shows to each side.</summary>
        public static Recipe RecipeOf(IEnumerable<TileRule> tiles, Sides border = default) =>
            Recipe.Parse(ObjectOf(("tiles", ListOf(tiles.Select(tile => tile.ToJson()))), ("border", SidesOf(border))));

        private string ToJson() => ObjectOf(
            ("name", Quoted((name ?? "").Trim())),
            ("weight", float.IsFinite(weight) ? weight.ToString("R", CultureInfo.InvariantCulture) : "null"),
            ("transforms", Quoted(transforms.ToString().ToLowerInvariant())),
            ("edges", SidesOf(edges)),
            ("neighbors", SidesOf(neighbors)),
            ("tags", WordsOf(tags)));

        private static string SidesOf(Sides sides) => ObjectOf(
            ("north", WordsOf(sides.north)), ("east", WordsOf(sides.east)), ("south", WordsOf(sides.south)),
            ("west", WordsOf(sides.west)), ("up", WordsOf(sides.up)), ("down", WordsOf(sides.down)));

        private static string WordsOf(string text) => string.IsNullOrWhiteSpace(text)
            ? null
            : ListOf(text.Split(',').Select(word => word.Trim()).Where(word => word.Length > 0).Select(Quoted));

        // .NET Standard has no JSON writer.
        private static string ListOf(IEnumerable<string> items) => $"[{string.Join(",", items)}]";

        private static string ObjectOf(params (string Key, string Value)[] members) => members.All(member => member.Value == null)
            ? null
            : $"{{{string.Join(",", members.Where(member => member.Value != null).Select(member => $"\"{member.Key}\":{member.Value}"))}}}";

        private static string Quoted(string text) =>
            $"\"{string.Concat(text.Select(letter => letter < ' ' || letter == '"' || letter == '\\' ? $"\\u{(int)letter:x4}" : letter.ToString()))}\"";
    }
}
