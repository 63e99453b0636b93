// Results go to standard output. Everything else goes to standard error.
import { createWriteStream, fstatSync } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import type { Analysis, OutputColumn, Progress } from "../index.js";
import { fileError } from "./errors.js";

export type Tables = Record<string, OutputColumn[]>;

/** One line. A cell's text may be quoted in it, and must not drive the terminal. */
export function say(message: string): void {
  process.stderr.write(
    `${stripVTControlCharacters(message)
      .replace(/\p{Cc}+/gu, " ")
      .trim()}\n`,
  );
}

const barWidth = 24;

/** Shows `work`'s progress if standard error is a terminal, and leaves no trace of it. */
export async function withProgressBar<Result>(
  shown: boolean,
  work: (onProgress: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!shown || !stderr.isTTY) return work(() => {});
  const draw = (line: string): void => {
    stderr.cursorTo(0);
    stderr.write(line.slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  };
  try {
    return await work(({ fraction, stage }) => {
      const bar = "█".repeat(Math.round(barWidth * fraction)).padEnd(barWidth, "░");
      draw(`${bar} ${String(Math.floor(100 * fraction)).padStart(3)}% ${stage}`);
    });
  } finally {
    draw("");
  }
}

const valuesPerPiece = 20_000;

/**
 * In pieces, since a long table is more than one string can hold. Each table becomes an object of columns. JSON has
 * no NaN, so a value that is absent is null.
 */
export function* jsonPieces(
  { summary, warnings, tables }: Analysis<Tables>,
  settings: unknown,
): Generator<string> {
  const key = (name: string, place: number): string => `${place > 0 ? "," : ""}${JSON.stringify(name)}:`;
  yield `${JSON.stringify({ summary, warnings, settings }).slice(0, -1)},"tables":{`;
  for (const [k, [table, columns]] of Object.entries(tables).entries()) {
    yield `${key(table, k)}{`;
    for (const [j, { name, values }] of columns.entries()) {
      yield `${key(name, j)}[`;
      for (let start = 0; start < values.length; start += valuesPerPiece) {
        const piece = Array.prototype.slice.call(values, start, start + valuesPerPiece);
        yield `${start > 0 ? "," : ""}${JSON.stringify(piece).slice(1, -1)}`;
      }
      yield "]";
    }
    yield "}";
  }
  yield "}}\n";
}

export async function print(pieces: Iterable<string>): Promise<void> {
  // Into a file, process.stdout takes a write that was cut short for a whole one.
  const output = fstatSync(1).isFile() ? createWriteStream("", { fd: 1, autoClose: false }) : process.stdout;
  await pipeline(Readable.from(pieces), output).catch((cause) => {
    // The reader, such as head, has seen enough.
    if (cause.code !== "EPIPE") throw fileError("write", "the results to standard output", cause);
  });
}
