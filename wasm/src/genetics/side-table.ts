import { FarrierError } from "../errors.js";
import { type ReadTableOptions, readTable } from "../tables/read-table.js";
import type { Table } from "../tables/table.js";
import type { Control } from "../types.js";

/** The reader's advice is to set how the file is read, and nothing sets that for such a file. */
function withoutOptions({ message, messageParts = [] }: FarrierError): string {
  if (!messageParts.some(({ kind }) => kind === "option")) return message;
  const [fault] = message.split(/(?<=\.) (?=[A-Z])/);
  return `${fault} Save it as UTF-8 text, with tabs between its cells, decimal points and no thousands marks.`;
}

export interface SideTableOptions extends Pick<ReadTableOptions, "source">, Control {
  /** What an error calls the file. */
  name: string;
}

export function readSideTable({ name, ...options }: SideTableOptions): Promise<Table> {
  return readTable({ name, ...options }).catch((cause) => {
    if (!(cause instanceof FarrierError)) throw cause;
    throw new FarrierError(cause.code, `In ${name}: ${withoutOptions(cause)}`, { cause });
  });
}
