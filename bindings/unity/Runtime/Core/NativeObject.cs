using System;
using System.Runtime.InteropServices;

namespace Tileloom
{
    /// <summary>Owns native memory, until it is disposed of or collected.</summary>
    public abstract class NativeObject : IDisposable
    {
        private protected NativeObject(IntPtr handle) => Handle = new Handle(handle);

        internal Handle Handle { get; }

        public void Dispose()
        {
            Handle.Dispose();
            GC.SuppressFinalize(this);
        }
    }

    internal sealed class Handle : SafeHandle
    {
        public Handle(IntPtr value) : base(IntPtr.Zero, true) => SetHandle(value);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => Native.tileloom_destroy(handle) == Status.Ok;
    }
}
