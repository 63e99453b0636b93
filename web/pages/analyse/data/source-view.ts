// A file that has been chosen: how it was read, and how to correct that.
import type { ColumnType, DecimalMark, Separator, TableFile, TableFormat } from "farrier";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { checkbox, numberField, select } from "../../../elements/base/controls.js";
import { readingLabels as labels, warningList, worded } from "../../../elements/base/wording.js";
import { setting } from "../faults.js";
import { errorView } from "../messages.js";
import { columnSelect, counted, progressRow, textField } from "../widgets.js";
import type { Source } from "./source.js";
import "./preview.js";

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
  const forText = {
    encoding: select({
      label: labels.encoding,
      choices: Object.fromEntries(encodings.map((name) => [name, name])),
      value: used.encoding ?? "utf-8",
      change: change("encoding"),
    }),
    separator: select<Separator>({
      label: labels.separator,
      choices: separators,
      value: used.separator ?? "",
      change: change("separator"),
    }),
  };
  const sheet = columnSelect({
    label: labels.sheet,
    names: source.sheets,
    value: used.sheet,
    change: change("sheet"),
  });
  const fields = {
    ...(source.sheets.length > 0 ? { sheet } : forText),
    decimal: select<DecimalMark>({
      label: labels.decimal,
      choices: decimals,
      value: used.decimal ?? "",
      change: change("decimal"),
    }),
    header: numberField({
      label: `${labels.header} (0: none)`,
      value: String(used.header ?? ""),
      min: 0,
      step: 1,
      change: (text) => change("header")(text ? Number(text) : undefined),
    }),
    extraMissingValues: spellings(
      "extraMissingValues",
      `${labels.extraMissingValues}, between commas`,
      "Besides NA: -9, or smoker=9",
    ),
    missingValues: spellings("missingValues", labels.missingValues, "If NA is a real label: N/A"),
  };
  return html`<div class="controls">${Object.entries(fields).map(([option, field]) => setting(option, field))}</div>`;
}

/** What has become of a file that was to replace this one. */
function trialView(source: Source): unknown {
  const { offered, trial, chosen } = source;
  if (!offered || trial.state === "busy" || trial.state === "stopped")
    return progressRow(trial, offered?.file.name);
  const { name } = offered.file;
  const [fault, cause, remedy] = trial.error
    ? ["could not be read", worded(trial.error, labels), "and change how it is read"]
    : ["has no column of numbers", "", "all the same"];
  return html`<div class="message error">
    <p role="alert">${name} ${fault}, so ${chosen?.file.name} is still in use. ${cause}</p>
    <div class="row">
      <button class="quiet" @click=${() => source.open(offered)}>Open ${name} ${remedy}</button>
      <button class="quiet" @click=${() => source.withdraw()}>Dismiss</button>
    </div>
  </div>`;
}

/** `actions` stand beside the file's name. */
export function fileView(source: Source, actions: unknown): TemplateResult | typeof nothing {
  const { chosen, table, reading } = source;
  if (!chosen) return nothing;
  const { file, format } = chosen;
  const retype = (name: string, type: ColumnType) =>
    source.reformat({ types: { ...format.types, [name]: type } });
  const transpose = (value: boolean) => source.reformat({ transpose: value || undefined });
  const again = html`<div><button @click=${() => source.open(chosen)}>Read it again</button></div>`;
  return html`<div>
      <div class="row"><h3>${file.name}</h3>${actions}</div>
      <p class="hint" role="status">${guard([table], () => table && understanding(table))}</p>
    </div>
    ${trialView(source)}${progressRow(reading)}${reading.state === "stopped" ? again : nothing}${errorView(reading.error, labels)}
    ${warningList(table?.warnings ?? [], labels)}
    <farrier-preview ?hidden=${!table} .table=${table} label=${file.name} .retype=${guard([format], () => retype)}></farrier-preview>
    <div>
      ${setting("transpose", checkbox({ label: "Transpose: this file has a column for each sample", value: format.transpose ?? false, change: transpose }))}
      <details ?open=${reading.error !== undefined || Object.keys(format).some((key) => key !== "transpose" && key !== "types")}>
        <summary>Change how it is read</summary>${formatControls(source, format)}
      </details>
    </div>`;
}
