using System;
using System.Collections.Generic;
using System.Linq;

namespace Tileloom
{
    public sealed class Finding
    {
        internal Finding(Handle diagnosis, int index, bool isFault)
        {
            string Field(int field) => Calls.ReadText((byte[] buffer, int capacity, out int count) =>
                Native.tileloom_finding_text(diagnosis, index, field, buffer, capacity, out count));
            (Kind, Message, Tiles, IsFault) = (Field(0), Field(1), Calls.Lines(Field(2)), isFault);
        }

        /// <summary>Such as "one_sided".</summary>
        public string Kind { get; }
        public string Message { get; }
        public IReadOnlyList<string> Tiles { get; }

        /// <summary>False for a note: something to know that may well be meant.</summary>
        public bool IsFault { get; }
    }

    public sealed class Diagnosis
    {
        internal Diagnosis(IntPtr value)
        {
            using var handle = new Handle(value);
            Native.tileloom_diagnosis_describe(handle, out DiagnosisInfo info).Check();
            Findings = Enumerable.Range(0, info.FindingCount)
                .Select(index => new Finding(handle, index, index < info.FaultCount)).ToArray();
            (FaultCount, TileCount, FillsAnySize, ConflictRate) = (info.FaultCount, info.Tiles, info.Torus.X > 0, info.ConflictRate);
        }

        /// <summary>The faults, and then the notes.</summary>
        public IReadOnlyList<Finding> Findings { get; }
        public int FaultCount { get; }

        /// <summary>Counting each turn and mirror.</summary>
        public int TileCount { get; }

        /// <summary>False if that is unknown.</summary>
        public bool FillsAnySize { get; }
        public float ConflictRate { get; }
    }
}
