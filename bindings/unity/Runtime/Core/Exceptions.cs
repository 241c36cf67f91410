using System;

namespace Tileloom
{
    public enum Status { Ok, BadInput, BadArgument, ShortBuffer, NoMemory, InternalError }

    /// <summary>A recipe or a call makes no sense. The message names the cause.</summary>
    public class TileloomException : Exception
    {
        public TileloomException(Status status, string message) : base(message) => Status = status;

        public Status Status { get; }
    }

    /// <summary>The recipe is sound, but no map came of it. The message says why.</summary>
    public sealed class UnsolvedException : TileloomException
    {
        public UnsolvedException(Outcome outcome, string message) : base(Status.Ok, message) => Outcome = outcome;

        public Outcome Outcome { get; }
    }
}
