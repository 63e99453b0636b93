import { modelText, requireModelSize } from "./conversions.js";
import type { Model } from "./generated/types.js";
import { callCore } from "./runtime/core.js";

/** Checks a stored model, given as JSON text or as the parsed object, and returns it ready for `predict`. */
export async function readModel(stored: unknown): Promise<Model> {
  const text = typeof stored === "string" ? requireModelSize(stored).trim() : modelText(stored);
  await callCore("checkModel", [text]);
  return typeof stored === "string" ? JSON.parse(text) : (stored as Model);
}
