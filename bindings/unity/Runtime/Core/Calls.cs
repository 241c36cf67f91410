using System;
using System.Text;

namespace Tileloom
{
    /// <summary>The conventions of the C API for errors, buffers and text.</summary>
    internal static class Calls
    {
        public delegate Status Fill<T>(T[] buffer, int capacity, out int count);

        public static void Check(this Status status)
        {
            if (status != Status.Ok) throw new TileloomException(status, ReadText(Native.tileloom_last_error));
        }

        public static T[] Read<T>(Fill<T> fill)
        {
            fill(null, 0, out int count).Check();
            var items = new T[count];
            fill(items, count, out _).Check();
            return items;
        }

        public static string ReadText(Fill<byte> fill)
        {
            byte[] bytes = Read(fill);
            return Encoding.UTF8.GetString(bytes, 0, bytes.Length - 1);
        }

        public static string[] Lines(string text) => text.Split('\n', StringSplitOptions.RemoveEmptyEntries);

        public static byte[] Utf8(string text)
        {
            if (text == null) return null;
            // C would take the rest for missing, so that two seeds gave one map.
            if (text.Contains('\0')) throw new TileloomException(Status.BadArgument, "text cannot hold the character 0");
            return Encoding.UTF8.GetBytes(text + '\0');
        }
    }
}
