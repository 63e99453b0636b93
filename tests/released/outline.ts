// What a program may rely on in a result: which fields it has, and of what type.

type Outline = string | { [field: string]: Outline };

/** These follow the defaults or the draws, which a release may correct. */
const unpromised = new Set(["settings", "request", "warnings"]);
const isOutputColumn = (item: object): item is { name: string; values: unknown } =>
  Object.keys(item).join() === "name,values";

/** A field named `exactly` keeps its values. Later releases may add to an outline, so compare with `toMatchObject`. */
export function outline(value: unknown, field = "", exact = false): Outline {
  if (ArrayBuffer.isView(value) || value instanceof Map) return value.constructor.name;
  if (unpromised.has(field) && !exact) return typeof value;
  if (Array.isArray(value)) {
    if (exact) return { ...value.map((item) => outline(item, field, true)) } as unknown as Outline;
    if (value.length > 0 && value.every((item) => item instanceof Object && isOutputColumn(item)))
      return Object.fromEntries(value.map(({ name }) => [name, "column"]));
    return value.length > 0 ? { each: outline(value[0]) } : {};
  }
  if (value instanceof Object) {
    const fields = Object.entries(value).filter(
      ([name, item]) => item !== undefined && !name.endsWith("Parts"),
    );
    return Object.fromEntries(
      fields.map(([name, item]) => [name, outline(item, name, exact || name === "exactly")]),
    );
  }
  return exact ? `= ${typeof value === "number" ? Number(value.toPrecision(6)) : value}` : typeof value;
}
