/// <reference lib="esnext.disposable" preserve="true" />
import type { Native } from "./native.js";

/** Something in the module's memory. The garbage collector frees it late, so dispose of it. */
export abstract class Handle implements Disposable {
  /** @internal */
  readonly native: Native;
  /** @internal */
  readonly id: number;
  #disposed = false;

  /** @internal */
  constructor(native: Native, id: number) {
    this.native = native;
    this.id = id;
    native.forgotten.register(this, id, this);
  }

  /** Frees it. What was made from it stays valid, and a second call does nothing. */
  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    this.native.forgotten.unregister(this);
    this.native.call("destroy", [this.id]);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Returns `action(this)`, and then disposes of this. */
  use<T>(action: (handle: this) => T): T {
    try {
      return action(this);
    } finally {
      this.dispose();
    }
  }
}
