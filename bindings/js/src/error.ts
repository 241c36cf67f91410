export type ErrorCode = "bad_input" | "bad_argument" | "no_memory" | "internal";

/** A call that failed. The message names the cause, in words for a user. */
export class TileloomError extends Error {
  override readonly name = "TileloomError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
