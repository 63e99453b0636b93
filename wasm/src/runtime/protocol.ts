import type { ErrorCode } from "../errors.js";
import type { Message } from "../messages.js";

/** The compiled modules, one for each file of wasm/bindings/modules. */
export type ModuleName = "core" | "means" | "genome" | "tables";

/** A call of something that wasm/bindings exposes. */
export interface Request {
  module: ModuleName;
  /** With a worker's first call of that module. */
  compiled?: WebAssembly.Module;
  name: string;
  args: unknown[];
  /** The object that the call makes, uses or releases. */
  objectId?: number;
}

/** The columns of a table that an analysis must have before it can start, by their places. */
export class ColumnsWanted {
  values: number[] = [];
  labels: number[] = [];
  /** The labels of their first `headRows` rows are enough. */
  heads: number[] = [];
  headRows = 0;
}

export type Reply = { value: unknown } | { wanted: ColumnsWanted } | { error: Message & { code: ErrorCode } };

/** The buffers of the typed arrays within a value, for moving it to another thread without a copy. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}
