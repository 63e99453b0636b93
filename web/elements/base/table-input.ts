import { readTable, type TableFile, type TableFormat } from "farrier";
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { formatNumber } from "../../charts/format.js";
import { withUsableAdvice } from "./advice.js";
import { type Choices, numberField, select } from "./controls.js";
import { define } from "./define.js";
import { LatestRun } from "./latest-run.js";
import { baseStyles } from "./styles.js";
import { errorMessage, readingLabels, warningList } from "./wording.js";

const { encoding, separator, sheet, decimal, header } = readingLabels;
const labels = { encoding, separator, sheet, decimal, header };

export { labels as formatLabels };

const formatChoices: Record<"separator" | "decimal" | "encoding", [string, Choices]> = {
  separator: [labels.separator, { ",": "Comma", ";": "Semicolon", "\t": "Tab", " ": "Spaces", "|": "Bar" }],
  decimal: [labels.decimal, { ".": "Point: 0.5", ",": "Comma: 0,5" }],
  encoding: [labels.encoding, { "utf-8": "UTF-8", "windows-1252": "Windows-1252", "utf-16le": "UTF-16" }],
};

export interface NamedTable {
  /** Of its file, for a sentence. */
  name: string;
  table: TableFile;
  /** What it was read from. The same source may be read again in another format. */
  source?: File | string;
}

const nameOf = (source: File | string): string =>
  typeof source === "string" ? "the pasted text" : source.name;

/**
 * Takes a table of numbers by file, drop or paste, and shows how it was read so that the reader can correct it. It
 * fires `table-offer` as it starts to read. Then it fires `table-change` with a `NamedTable`, or with null when that is
 * removed. What cannot be read, or holds no numbers, leaves the table before it in use.
 */
export class TableInput extends LitElement {
  static override styles = [
    baseStyles,
    css`
      .stack { gap: 10px; }
      .zone { padding: 6px 12px; border: 1px dashed var(--rule); border-radius: 4px; font-size: 0.9375em; }
      .zone.hovering { border-color: var(--accent); background: var(--panel); }
      .zone p { overflow-wrap: anywhere; }
      .zone textarea { flex: 1 1 11em; width: auto; min-height: 32px; font: inherit; resize: none; }
    `,
  ];

  /** A file may be dropped anywhere on this element. Default: the input itself. */
  @property({ attribute: false }) dropZone: HTMLElement = this;
  @state() private hovering = false;
  @state() private source?: File | string;
  private format: TableFormat = {};
  private held?: NamedTable & { source: File | string; format: TableFormat };
  private readonly reading = new LatestRun<TableFile>(this);

  protected override firstUpdated(_changed: PropertyValues): void {
    for (const type of ["dragover", "dragleave", "drop"] as const)
      this.dropZone.addEventListener(type, this.drag);
  }

  private readonly drag = (event: DragEvent): void => {
    if (!this.isConnected || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.hovering = event.type === "dragover";
    if (event.type === "drop") this.read(event.dataTransfer.files[0]);
  };

  private announce(detail: NamedTable | null): void {
    this.dispatchEvent(new CustomEvent("table-change", { detail }));
  }

  private read(source: File | string | undefined, format: TableFormat = {}): void {
    if (!source) return;
    this.source = source;
    this.format = format;
    this.dispatchEvent(new Event("table-offer"));
    void this.reading.start(async ({ control }) => {
      const table = await readTable({ source, ...format, ...control });
      if (!table.columns.some(({ type }) => type === "number"))
        throw new Error("It has no column of numbers.");
      control.signal.throwIfAborted();
      this.held = { name: nameOf(source), table, source, format };
      this.announce(this.held);
      return table;
    });
  }

  /** Goes back to the table in use, after another has failed. */
  private dismiss(): void {
    this.source = this.held?.source;
    this.format = this.held?.format ?? {};
    this.reading.reset();
  }

  private forget(): void {
    this.held = undefined;
    this.dismiss();
    this.announce(null);
  }

  private choose({ target }: Event): void {
    const input = target as HTMLInputElement;
    this.read(input.files?.[0]);
    // So that choosing the same file again, after correcting it, is a change.
    input.value = "";
  }

  /** Pasted text never enters the box, which would take seconds to lay out a large table. */
  private paste(event: ClipboardEvent): void {
    event.preventDefault();
    this.read(event.clipboardData?.getData("text/plain") || event.clipboardData?.files[0]);
  }

  private renderFormat(table: TableFile | undefined): TemplateResult {
    const used = { encoding: "utf-8", ...table?.settings, ...this.format };
    const reread = (change: TableFormat) => this.read(this.source, { ...this.format, ...change });
    const sheets = Object.fromEntries(table?.sheets.map((name) => [name, name]) ?? []);
    const choices = table?.sheets.length ? { sheet: [labels.sheet, sheets] as const } : formatChoices;
    return html`<div class="controls">
      ${Object.entries<readonly [string, Choices]>(choices).map(([key, [label, choices]]) =>
        select({
          label,
          choices,
          value: String(used[key as keyof TableFormat]),
          change: (to) => reread({ [key]: to }),
        }),
      )}
      ${numberField({
        label: `${labels.header} (0: none)`,
        value: String(used.header ?? ""),
        min: 0,
        step: 1,
        change: (text) => reread({ header: text ? Number(text) : undefined }),
      })}
    </div>`;
  }

  private describe(): string {
    const { source, reading, held } = this;
    if (!source) return "Drop a CSV file or a workbook here, or";
    if (reading.state === "busy") return `Reading ${nameOf(source)}…`;
    if (held && !reading.error) return `Rows read from ${held.name}: ${formatNumber(held.table.rows)}.`;
    return `Could not use ${nameOf(source)}. The figure still shows ${held?.name ?? "simulated data"}.`;
  }

  protected override render(): TemplateResult {
    const { error } = this.reading;
    const table = error ? undefined : this.held?.table;
    const browse = () => this.renderRoot.querySelector("input")?.click();
    return html`<div class="stack">
      <div class="zone row ${this.hovering ? "hovering" : ""}">
        <p aria-live="polite">${this.describe()}</p>
        <input type="file" hidden @change=${this.choose} />
        <button @click=${browse}>Choose a file</button>
        <textarea rows="1" aria-label="Paste a table" placeholder="or paste a table" @paste=${this.paste}
          @change=${({ target }: Event) => this.read((target as HTMLTextAreaElement).value)}></textarea>
        ${this.source ? html`<button @click=${error ? this.dismiss : this.forget}>${error ? "Dismiss" : "Remove"}</button>` : nothing}
      </div>
      ${this.source ? this.renderFormat(table) : nothing}
      ${errorMessage(error && withUsableAdvice(error, labels), labels)}
      ${warningList(table?.warnings.map((warning) => withUsableAdvice(warning, labels)) ?? [], labels)}
    </div>`;
  }
}

define("farrier-table-input", TableInput);
