import { type Control, csvPieces, itemsOf, type Model, type OutputColumn } from "farrier";

export function fileName(title: string, extension: string): string {
  return `${title
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-")}.${extension}`;
}

export function modelFile(model: Model, name = "model.json"): File {
  return new File([JSON.stringify(model)], name, { type: "application/json" });
}

/** Pauses after each piece, so that a table of a million rows does not freeze the page, and can be stopped. */
async function csvBlobs(
  columns: readonly OutputColumn[],
  { signal, onProgress }: Control = {},
  separator?: "\t",
): Promise<Blob[]> {
  const pieces: Blob[] = [];
  let lines = 0;
  for (const piece of csvPieces(columns, separator)) {
    pieces.push(new Blob([piece]));
    lines += piece.split("\n").length - 1;
    onProgress?.({
      fraction: Math.min(1, lines / (itemsOf(columns[0]).length + 1)),
      stage: "Writing the file",
    });
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
  }
  return pieces;
}

/** For programs such as R, which would take a byte-order mark for part of the first name. */
export async function csvFile(
  name: string,
  columns: readonly OutputColumn[],
  control?: Control,
): Promise<File> {
  return new File(await csvBlobs(columns, control), name, { type: "text/csv" });
}

/** For PLINK. */
export async function tabbedFile(
  name: string,
  columns: readonly OutputColumn[],
  control?: Control,
): Promise<File> {
  return new File(await csvBlobs(columns, control, "\t"), name, { type: "text/tab-separated-values" });
}

/** Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark. */
export async function spreadsheetFile(
  name: string,
  columns: readonly OutputColumn[],
  control?: Control,
): Promise<File> {
  return new File(["\uFEFF", ...(await csvBlobs(columns, control))], name, { type: "text/csv" });
}
