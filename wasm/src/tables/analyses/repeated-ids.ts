import { option, phrase } from "../../messages.js";
import type { Warning } from "../../types.js";
import { checkpoints, inRuns } from "../stages.js";
import { type Column, cellAt, cellsOf, counted, quoted, type Table } from "../table.js";

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

interface Repeats {
  count: number;
  /** The first two rows found to share an ID. */
  pair?: [number, number];
}

/** By open addressing in typed arrays, since a Set of ten million strings would take a gigabyte. */
async function findRepeats(id: Column, rows: ArrayLike<number>): Promise<Repeats> {
  const { item } = cellsOf(id);
  const missing = new Set(id.missing);
  const hashes = new Int32Array(rows.length);
  const bits = Math.ceil(Math.log2(1.5 * rows.length + 2));
  // Each holds 1 + a place in `rows`, or 0 if it is free.
  const slots = new Uint32Array(2 ** bits);
  const repeats: Repeats = { count: 0 };
  const checkpoint = checkpoints({});
  await inRuns(
    rows.length,
    () => checkpoint(0, ""),
    (start, end) => {
      for (let i = start; i < end; i++) {
        const text = item(rows[i]);
        // A dot is how genetic files leave a variant unnamed.
        if (text === "." || missing.has(rows[i])) continue;
        hashes[i] = hashOf(text);
        let slot = Math.imul(hashes[i], 0x9e3779b1) >>> (32 - bits);
        while (slots[slot] && (hashes[slots[slot] - 1] !== hashes[i] || item(rows[slots[slot] - 1]) !== text))
          slot = (slot + 1) & (slots.length - 1);
        if (slots[slot]) {
          repeats.count++;
          repeats.pair ??= [rows[slots[slot] - 1], rows[i]];
        } else slots[slot] = i + 1;
      }
    },
  );
  return repeats;
}

/** With `offersCluster`, the advice is to model the repeats. */
export async function repeatedIdWarnings(
  table: Table,
  id: Column | undefined,
  rows: ArrayLike<number>,
  offersCluster = false,
): Promise<Warning[]> {
  const { count, pair } = id ? await findRepeats(id, rows) : { count: 0, pair: undefined };
  if (!id || !pair) return [];
  const [first, second] = pair;
  const kind = table.columns.find(
    (column) => column.type === "text" && cellAt(column, first) !== cellAt(column, second),
  );
  const example = kind ? `, such as ${quoted(`${kind.name}=${cellAt(kind, first)}`)}` : "";
  const cluster = offersCluster
    ? phrase` If they are measurements of one subject, make that column the ${option("cluster")}.`
    : "";
  const said = phrase`${counted(count, "row")} ${count === 1 ? "repeats" : "repeat"} an earlier ID in ${quoted(id.name)}, such as ${quoted(cellAt(id, first))}, and every row was fitted as independent of the others. If they are rows of different kinds, keep one kind with ${option("where")}${example}.${cluster}`;
  return [{ code: "repeated-ids", ...said }];
}
