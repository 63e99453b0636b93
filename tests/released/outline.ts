// What a program may rely on in a result: which fields it has, of what type, and the settings as resolved.

type Outline = string | { [field: string]: Outline };

// A budget follows the sampler's costs, and whether a fit is warned of follows its draws.
const unpromised = new Set(["version", "maxIterations", "iterations"]);
const isOutputColumn = (item: object): item is { name: string; values: unknown } =>
  Object.keys(item).join() === "name,values";

/** Later releases may add to an outline, so compare with `toMatchObject`. */
export function outline(value: unknown, field = "", exact = false): Outline {
  if (ArrayBuffer.isView(value) || value instanceof Map) return value.constructor.name;
  if (field === "warnings") return Array.isArray(value) ? "warnings" : typeof value;
  if (Array.isArray(value)) {
    if (exact) return { ...value.map((item) => outline(item, field, true)) } as unknown as Outline;
    if (value.length > 0 && value.every((item) => item instanceof Object && isOutputColumn(item)))
      return Object.fromEntries(value.map(({ name }) => [name, "column"]));
    return value.length > 0 ? { each: outline(value[0]) } : {};
  }
  if (value instanceof Object) {
    const fields = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(
      fields.map(([name, item]) => [name, outline(item, name, exact || name === "settings")]),
    );
  }
  if (!exact || unpromised.has(field)) return typeof value;
  return `= ${typeof value === "number" ? Number(value.toPrecision(6)) : value}`;
}
