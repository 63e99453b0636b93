// The file, standard input or pair of files that a command reads.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { type Command, Option } from "commander";
import {
  type Conditions,
  FarrierError,
  filterRows,
  joinTables,
  readSideTable,
  readTable,
  type Table,
  tableLimits,
} from "../index.js";
import { condition, list, number, separator } from "./arguments.js";
import { fileError, worded } from "./errors.js";

export type Flags = Record<string, unknown>;

/** Each is also accepted with the prefix `join-`, for the second file. */
const formatFlags: [
  flags: string,
  description: string,
  parse?: (text: string, earlier?: string[]) => unknown,
][] = [
  ["transpose", "the file has a row per variable and a column per sample"],
  ["encoding <name>", "such as windows-1252 or utf-16le (default: utf-8)"],
  ["separator <name>", "comma, semicolon, tab, pipe or space", separator],
  ["decimal <mark>", '"." or ","'],
  ["header <row>", "the row that holds the names, or 0 for none", number],
  ["sheet <name>", "the sheet of a workbook"],
  ["missing-values <list>", "the spellings of a missing value, in place of the usual ones", list],
  ["extra-missing-values <list>", "further spellings or codes of one, such as -9", list],
  ["text <columns>", "read these columns as categories", list],
  ["numeric <columns>", "read these columns as numbers", list],
];

function formatOptions(prefix: string): Option[] {
  return formatFlags.map(([flags, description, parse]) => {
    const option = new Option(`--${prefix}${flags}`, description).hideHelp(prefix !== "");
    return parse ? option.argParser<unknown>((text, earlier) => parse(text, earlier as string[])) : option;
  });
}

export function addInputOptions(command: Command): void {
  command
    .argument("[file]", "CSV, TSV or .xlsx, gzipped or not; - or none for standard input")
    .optionsGroup("Reading the file (what is not given is worked out from it):")
    .option("--id <column>", "the column that names the rows")
    .option("--where <column=value>", "keep only the rows that match; may be repeated", condition)
    .option(
      "--join <file>",
      "join a second file by ID; read it with --join-transpose, --join-decimal and so on",
    )
    .option("--join-id <column>", "its column of IDs (default: --id, or its first column)");
  for (const option of [...formatOptions(""), ...formatOptions("join-")]) command.addOption(option);
}

/** Stops at `limit`, so that an endless stream is refused too. */
export async function* chunksOf(path: string, limit: number): AsyncGenerator<Buffer> {
  const refuse = (size: number): void => {
    if (size > limit)
      throw new Error(`it is larger than the limit of ${(limit / 1e6).toLocaleString("en")} MB`);
  };
  try {
    if (path !== "-") refuse((await stat(path)).size);
    let size = 0;
    for await (const chunk of path === "-"
      ? process.stdin
      : createReadStream(path, { highWaterMark: 1 << 18 })) {
      size += chunk.length;
      refuse(size);
      yield chunk;
    }
  } catch (cause) {
    throw fileError("read", path === "-" ? "standard input" : path, cause);
  }
}

export const readBytes = (path: string, limit: number): Promise<Buffer> => buffer(chunksOf(path, limit));

/** A table that an option names. Its format is worked out, and no flag applies to it. */
export const tableAt = async (path?: string): Promise<Table | undefined> =>
  path === undefined
    ? undefined
    : readSideTable({ name: path, source: chunksOf(path, tableLimits.fileBytes) });

/** Takes one file's format out of `flags`, which leaves the options of the analysis. */
function takeFormat(flags: Flags, prefix: string): Flags {
  const keys = formatOptions("").map((option) => option.attributeName());
  const given = formatOptions(prefix).flatMap((option, k) => {
    const value = flags[option.attributeName()];
    delete flags[option.attributeName()];
    return value === undefined ? [] : [[keys[k], value]];
  });
  const { text = [], numeric = [], ...format } = Object.fromEntries(given);
  const types = [
    ...text.map((name: string) => [name, "text"]),
    ...numeric.map((name: string) => [name, "number"]),
  ];
  return types.length > 0 ? { ...format, types: Object.fromEntries(types) } : format;
}

/** Tells of a warning that is already in the command's words. */
export type Warn = (code: string, message: string) => void;

/** Returns the table, its `id`, and the flags that are not about reading. */
export async function readInput(
  command: Command,
  file: string | undefined,
  { join, joinId, ...given }: Flags,
  warn: Warn,
): Promise<Flags & { table: Table }> {
  if (file === undefined && process.stdin.isTTY) throw new Error("Name a file to read, or pipe one in.");
  const { where, ...flags } = given as Flags & { where?: Conditions };
  const [format, joinFormat] = [takeFormat(flags, ""), takeFormat(flags, "join-")];
  if (typeof join !== "string" && (joinId !== undefined || Object.keys(joinFormat).length > 0)) {
    throw new Error("The options that start with --join- need --join.");
  }
  const read = async (path: string, format: Flags, prefix = ""): Promise<Table> => {
    const label = prefix && `In ${path}: `;
    const table = await readTable({
      source: chunksOf(path, tableLimits.fileBytes),
      name: path,
      ...format,
    }).catch((cause) => {
      throw cause instanceof FarrierError
        ? new Error(label + worded(cause, command, prefix), { cause })
        : cause;
    });
    for (const warning of table.warnings) warn(warning.code, label + worded(warning, command, prefix));
    return table;
  };

  const table = await read(file ?? "-", format);
  if (typeof join !== "string") return { ...flags, table: where ? filterRows({ table, where }) : table };
  const other = await read(join, joinFormat, "join-");
  const joined = joinTables({ table, other, id: flags.id as string, otherId: joinId as string, where });
  for (const warning of joined.warnings) warn(warning.code, worded(warning, command));
  return { ...flags, table: joined, id: joined.id };
}
