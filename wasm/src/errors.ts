import type { Message, MessagePart } from "./messages.js";

/** Why a call was refused or failed. Codes are stable across releases; messages are not. */
export type ErrorCode =
  | "invalid-option"
  | "unknown-option"
  | "invalid-data"
  | "ambiguous-data"
  | "invalid-model"
  | "improper-posterior"
  | "too-large"
  | "out-of-memory"
  | "worker-failed"
  | "internal";

/** One answer to a question about a table: an option to set, and then call again. */
export interface Choice {
  /** For a button. */
  label: string;
  /** Of the function that asked, or else of `readTable` or `filterRows`. */
  option: string;
  /** A list is added to what the option has already. */
  value: string | number | string[];
}

interface Asked extends Message {
  doubt?: string;
  doubtParts?: MessagePart[];
  choices?: Choice[];
}

/** What every function rejects with, unless it was cancelled. The next call works as usual. */
export class FarrierError extends Error {
  override readonly name = "FarrierError";
  readonly code: ErrorCode;
  /** For `renderMessage`. */
  readonly messageParts?: MessagePart[];
  /** Under `"ambiguous-data"`: the message without its ways to choose, and those as `choices`. */
  readonly doubt?: Message;
  readonly choices?: Choice[];

  constructor(code: ErrorCode, message: string | Asked, options?: ErrorOptions) {
    const said: Asked = typeof message === "string" ? { message } : message;
    super(said.message, options);
    this.code = code;
    this.messageParts = said.messageParts;
    if (said.doubt === undefined) return;
    this.doubt = { message: said.doubt, messageParts: said.doubtParts };
    this.choices = said.choices;
  }
}
