import type { Message, MessagePart } from "./messages.js";

/** Why a call was refused or failed. Codes are stable across releases; messages are not. */
export type ErrorCode =
  | "invalid-option"
  | "unknown-option"
  | "invalid-data"
  | "invalid-model"
  | "improper-posterior"
  | "too-large"
  | "out-of-memory"
  | "worker-failed"
  | "internal";

/** What every function rejects with, unless it was cancelled. The next call works as usual. */
export class FarrierError extends Error {
  override readonly name = "FarrierError";
  readonly code: ErrorCode;
  /** For `renderMessage`. */
  readonly messageParts?: MessagePart[];

  constructor(code: ErrorCode, message: string | Message, options?: ErrorOptions) {
    const said = typeof message === "string" ? { message } : message;
    super(said.message, options);
    this.code = code;
    this.messageParts = said.messageParts;
  }
}
