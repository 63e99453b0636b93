import { csvPieces } from "farrier";
import type { DataTable } from "../../charts/table.js";

export function download(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // The browser reads the URL some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadTable({ caption, columns }: DataTable): void {
  const name = caption.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["table"];
  // Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
  download(
    `${name.slice(0, 8).join("-")}.csv`,
    new Blob(["\uFEFF", ...csvPieces(columns)], { type: "text/csv" }),
  );
}
