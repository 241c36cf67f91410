import { type ErrorCode, TileloomError } from "./error.js";
import type { EmscriptenModule } from "./tileloom.js";

/** Text and arrays are copied into the module's memory for the length of a call. */
export type Argument = number | string | ArrayBufferView;

const OK = 0;
const SHORT_BUFFER = 3;
const CODES: Record<number, ErrorCode> = { 1: "bad_input", 2: "bad_argument", 4: "no_memory" };

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function bytesOf(value: string | ArrayBufferView): Uint8Array {
  if (typeof value !== "string")
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value.includes("\0"))
    throw new TileloomError("bad_argument", "text may not hold the character U+0000");
  return encoder.encode(`${value}\0`);
}

/** Calls the C API by its conventions. Names are those of its headers, less `tileloom_`. */
export class Native {
  /** Frees the handles that were never disposed of. */
  readonly forgotten = new FinalizationRegistry<number>((handle) => this.call("destroy", [handle]));

  constructor(private readonly module: EmscriptenModule) {}

  get memoryBytes(): number {
    return this.module.HEAPU8.length;
  }

  call(name: string, values: Argument[]): void {
    this.check(this.invoke(name, values));
  }

  /** For a function whose last arguments are places for it to fill, at these offsets. */
  read(name: string, values: Argument[], bytes: number, offsets = [0]): DataView {
    return this.withMemory(bytes, (place) => {
      this.call(name, [...values, ...offsets.map((offset) => place + offset)]);
      return new DataView(this.copy(place, bytes));
    });
  }

  /** For a function that gives a handle or a count. */
  integer(name: string, values: Argument[]): number {
    return this.read(name, values, 4).getInt32(0, true);
  }

  /** For `buffer, capacity, count`. It is called again only if there are more than `capacity`. */
  list(name: string, values: Argument[], itemBytes: number, capacity = 0): ArrayBuffer {
    const header = 8;
    const found = this.withMemory(header + capacity * itemBytes, (place) => {
      const status = this.invoke(name, [...values, place + header, capacity, place]);
      if (status !== SHORT_BUFFER) this.check(status);
      const count = new DataView(this.module.HEAPU8.buffer).getInt32(place, true);
      return count > capacity ? count : this.copy(place + header, count * itemBytes);
    });
    return typeof found === "number" ? this.list(name, values, itemBytes, found) : found;
  }

  text(name: string, values: Argument[], capacity = 0): string {
    return decoder.decode(new Uint8Array(this.list(name, values, 1, capacity)).subarray(0, -1));
  }

  lines(name: string, values: Argument[]): string[] {
    const text = this.text(name, values);
    return text === "" ? [] : text.split("\n");
  }

  private invoke(name: string, values: Argument[]): number {
    const run = this.module[`_tileloom_${name}`];
    if (!run) throw new TileloomError("internal", `the module has no tileloom_${name}`);
    const copies: number[] = [];
    const pass = (value: Argument) => {
      if (typeof value === "number") return value;
      const bytes = bytesOf(value);
      const place = this.allocate(bytes.length);
      copies.push(place);
      this.module.HEAPU8.set(bytes, place);
      return place;
    };
    try {
      return run(...values.map(pass));
    } finally {
      for (const place of copies) this.module._free(place);
    }
  }

  private check(status: number): void {
    if (status !== OK)
      throw new TileloomError(CODES[status] ?? "internal", this.text("last_error", []));
  }

  private allocate(bytes: number): number {
    const place = bytes < 2 ** 31 ? this.module._malloc(Math.max(bytes, 1)) : 0;
    if (place === 0) throw new TileloomError("no_memory", "out of memory");
    return place;
  }

  private withMemory<T>(bytes: number, use: (place: number) => T): T {
    const place = this.allocate(bytes);
    try {
      return use(place);
    } finally {
      this.module._free(place);
    }
  }

  private copy(place: number, bytes: number): ArrayBuffer {
    return this.module.HEAPU8.buffer.slice(place, place + bytes);
  }
}
