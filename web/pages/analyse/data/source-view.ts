// Choosing a file, and correcting how it was read.
import type { ColumnType, DecimalMark, Separator, TableFile, TableFormat } from "farrier";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { checkbox, numberField, select } from "../../../elements/base/controls.js";
import { errorMessage, readingLabels as labels, warningList } from "../../../elements/base/wording.js";
import { columnSelect, counted, fileButton, progressRow, textField, textOf } from "../widgets.js";
import type { Dataset, RowFilter } from "./dataset.js";
import type { Source } from "./source.js";
import "./preview.js";

const accepted = ".csv,.tsv,.tab,.txt,.dat,.xlsx,.xlsm,.gz,.bgz,.linear,.logistic,.hybrid,.assoc";
const separators: Record<Separator, string> = {
  ",": "Comma",
  ";": "Semicolon",
  "\t": "Tab",
  "|": "Bar",
  " ": "Space",
};
const decimals: Record<DecimalMark, string> = { ".": "Point: 1,234.5", ",": "Comma: 1.234,5" };
const encodings = [
  "utf-8",
  "windows-1252",
  "utf-16le",
  "utf-16be",
  "macintosh",
  "windows-1250",
  "windows-1251",
  "shift_jis",
  "gb18030",
  "big5",
  "euc-kr",
];

function understanding({ rows, columns, settings }: TableFile): string {
  const { sheet, separator, decimal, header } = settings;
  const missing = columns.reduce((sum, column) => sum + column.missing.length, 0);
  return [
    `${counted(rows, "row")} and ${counted(columns.length, "column")}`,
    separator ? `${separators[separator].toLowerCase()}-separated` : `sheet “${sheet}”`,
    decimal === "." ? "decimal point" : "decimal comma",
    header > 0 ? `header in row ${header}` : "no header",
    counted(missing, "missing value"),
  ].join(" · ");
}

function formatControls(source: Source, format: TableFormat): TemplateResult {
  const used = { ...source.table?.settings, ...format };
  const change =
    <Key extends keyof TableFormat>(key: Key) =>
    (value: TableFormat[Key]) =>
      source.reformat({ [key]: value });
  const spellings = (key: "missingValues" | "extraMissingValues", label: string, hint: string) =>
    textField(label, hint, format[key]?.join(", ") ?? "", (text) =>
      change(key)(text.trim() ? text.split(",").map((spelling) => spelling.trim()) : undefined),
    );
  const forText = html`
    ${select({ label: labels.encoding, choices: Object.fromEntries(encodings.map((name) => [name, name])), value: used.encoding ?? "utf-8", change: change("encoding") })}
    ${select<Separator>({ label: labels.separator, choices: separators, value: used.separator ?? "", change: change("separator") })}`;
  return html`<div class="controls">
    ${source.sheets.length > 0 ? columnSelect({ label: labels.sheet, names: source.sheets, value: used.sheet, change: change("sheet") }) : forText}
    ${select<DecimalMark>({ label: labels.decimal, choices: decimals, value: used.decimal ?? "", change: change("decimal") })}
    ${numberField({ label: `${labels.header} (0: none)`, value: String(used.header ?? ""), min: 0, step: 1, change: (text) => change("header")(text ? Number(text) : undefined) })}
    ${spellings("extraMissingValues", `${labels.extraMissingValues}, between commas`, "Besides NA and the like: -9")}
    ${spellings("missingValues", labels.missingValues, "If NA is a real label: N/A")}
  </div>`;
}

function droppable(source: Source, content: TemplateResult): TemplateResult {
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void source.open({ file, format: {} });
  };
  return html`<div class="source stack" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>${content}</div>`;
}

function picker(source: Source, label: string, pasteLabel: string, pastedName: string): TemplateResult {
  const open = (file: File) => source.open({ file, format: {} });
  const openText = (text: string) => open(new File([text], pastedName));
  // Laying out a large paste in the field would take longer than reading it.
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    void openText(event.clipboardData?.getData("text/plain") ?? "");
  };
  return droppable(
    source,
    html`<div class="row">${fileButton(label, accepted, open)}<span class="ink-muted">or drop one here: CSV, TSV or Excel (.xlsx), gzipped or not</span></div>
      <textarea rows="2" aria-label=${pasteLabel} placeholder="Or paste cells from a spreadsheet here" @paste=${paste}
        @change=${(event: Event) => openText(textOf(event))}></textarea>`,
  );
}

function fileCard(source: Source, remove: () => void): TemplateResult | typeof nothing {
  const { chosen, table, reading } = source;
  if (!chosen) return nothing;
  const { file, format } = chosen;
  const retype = (name: string, type: ColumnType) =>
    source.reformat({ types: { ...format.types, [name]: type } });
  const transpose = (value: boolean) => source.reformat({ transpose: value || undefined });
  const again = html`<div><button @click=${() => source.open(chosen)}>Read it again</button></div>`;
  return droppable(
    source,
    html`<div>
        <div class="row"><h3>${file.name}</h3><button class="quiet" aria-label="Remove ${file.name}" @click=${remove}>Remove</button></div>
        <p class="hint" role="status">${guard([table], () => table && understanding(table))}</p>
      </div>
      ${progressRow(reading)}${reading.state === "stopped" ? again : nothing}${errorMessage(reading.error, labels)}
      ${warningList(table?.warnings ?? [], labels)}
      <farrier-preview ?hidden=${!table} .table=${table} label=${file.name} .retype=${guard([format], () => retype)}></farrier-preview>
      <div>
        ${checkbox({ label: "Transpose: this file has a column for each sample", value: format.transpose ?? false, change: transpose })}
        <details ?open=${reading.error !== undefined || Object.keys(format).some((key) => key !== "transpose" && key !== "types")}>
          <summary>Change how it is read</summary>${formatControls(source, format)}
        </details>
      </div>`,
  );
}

function joinControls(dataset: Dataset, changed: () => void): TemplateResult | typeof nothing {
  const { main, second, data, keys } = dataset;
  if (!main.table || !second.table) return nothing;
  const keySelect = (key: "id" | "otherId", { chosen, table }: Source) =>
    guard([table, keys], () => {
      const names = table?.columns.map(({ name }) => name) ?? [];
      const change = (name: string | undefined): void => {
        dataset.keys = { ...keys, [key]: name };
        changed();
      };
      const value = names.find((name) => name === keys[key]) ?? names[0];
      return columnSelect({ label: `IDs in ${chosen?.file.name}`, names, value, change });
    });
  return html`<div class="controls">${keySelect("id", main)}${keySelect("otherId", second)}</div>
    <p role="status">${data?.joined ? `Joined ${counted(data.joined.matched, "row")} by ID.` : ""}</p>
    ${warningList(data?.joined?.warnings ?? [], labels)}`;
}

function filterControls(dataset: Dataset, changed: () => void): TemplateResult | typeof nothing {
  const { main, second, filter, data } = dataset;
  if (!main.table) return nothing;
  const change = (part: RowFilter): void => {
    dataset.filter = { ...filter, ...part };
    changed();
  };
  const controls = () => {
    const names = [main.table, second.table].flatMap((table) => table?.columns.map(({ name }) => name) ?? []);
    return html`<div class="controls">
      ${columnSelect({ label: "Keep rows where", names: [...new Set(names)], value: filter.column, none: "Keep every row", change: (column) => change({ column }) })}
      ${textField("Has the value", "Such as ADD", filter.value ?? "", (value) => change({ value }))}
    </div>`;
  };
  return html`<details><summary>${labels.where}</summary>${guard([main.table, second.table, filter], controls)}</details>
    <p role="status" ?hidden=${!data?.where}>${data?.where ? `Kept ${counted(data.table.rows, "row")}.` : ""}</p>`;
}

export function datasetView(dataset: Dataset, changed: () => void): TemplateResult {
  const { main, second } = dataset;
  if (!main.chosen) return picker(main, "Choose a file", "Paste cells", "pasted.txt");
  const offer = html`<details><summary>Join a second file by ID</summary>
    ${picker(second, "Choose a second file", "Paste the second file’s cells", "pasted-2.txt")}
  </details>`;
  return html`${fileCard(main, () => dataset.open(second.chosen ? [second.chosen] : []))}
    ${second.chosen ? fileCard(second, () => second.open(undefined)) : offer}
    ${joinControls(dataset, changed)}${filterControls(dataset, changed)}${errorMessage(dataset.error, labels)}`;
}
