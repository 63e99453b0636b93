// The library names a term as R does, such as `age=>35` or `dose:arm=drug`. Tables keep that, and charts spell it out.

/** One of the columns that make up a curve, whose coefficient means nothing on its own. */
export const isPartOfCurve = (name: string): boolean => /^s\(.*\)\.\d+$/s.test(name);

const cutsAt = (name: string, mark: string): [string, string][] =>
  Array.from(name.matchAll(new RegExp(mark, "g")), ({ index }) => [
    name.slice(0, index),
    name.slice(index + 1),
  ]);

/** A column or a label may itself hold = or :, so a name is cut only where the table's `columns` bear that out. */
export function termNamer(columns: readonly string[]): (name: string) => string {
  const known = new Set(columns);
  const single = (name: string): string | undefined => {
    if (known.has(name) || known.has(name.replace(/^log\((?:1\+)?(.*)\)$/s, "$1"))) return name;
    return cutsAt(name, "=")
      .find(([column]) => known.has(column))
      ?.join(": ");
  };
  return (name) => {
    const factors = cutsAt(name, ":").map((parts) => parts.map(single));
    const product = known.has(name) ? undefined : factors.find((parts) => parts.every(Boolean));
    return product?.join(" × ") ?? single(name) ?? name;
  };
}
