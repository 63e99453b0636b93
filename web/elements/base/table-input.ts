import { readTable, type TableFile, type TableFormat } from "farrier";
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { formatNumber } from "../../charts/format.js";
import { type Choices, numberField, select } from "./controls.js";
import { define } from "./define.js";
import { LatestRun } from "./latest-run.js";
import { baseStyles } from "./styles.js";
import { errorMessage, readingLabels, warningList } from "./wording.js";

const { encoding, separator, sheet, decimal, header } = readingLabels;
const labels = { encoding, separator, sheet, decimal, header };

const formatChoices: Record<"separator" | "decimal" | "encoding", [string, Choices]> = {
  separator: [labels.separator, { ",": "Comma", ";": "Semicolon", "\t": "Tab", " ": "Spaces", "|": "Bar" }],
  decimal: [labels.decimal, { ".": "Point: 0.5", ",": "Comma: 0,5" }],
  encoding: [labels.encoding, { "utf-8": "UTF-8", "windows-1252": "Windows-1252", "utf-16le": "UTF-16" }],
};

/**
 * Takes a table by file, drop or paste, and shows how it was read so that the reader can correct it. It fires
 * `table-change` with the table, or with null when that is removed. A file that cannot be read fires nothing.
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

  private announce(detail: TableFile | null): void {
    this.dispatchEvent(new CustomEvent("table-change", { detail }));
  }

  private read(source: File | string | undefined, format: TableFormat = {}): void {
    if (!source) return;
    this.source = source;
    this.format = format;
    void this.reading.start(async ({ control }) => {
      const table = await readTable({ source, ...format, ...control });
      if (!control.signal.aborted) this.announce(table);
      return table;
    });
  }

  private forget(): void {
    this.source = undefined;
    this.reading.reset();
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
    const { source, reading } = this;
    if (!source) return "Drop your own CSV file here, or";
    const name = typeof source === "string" ? "the pasted text" : source.name;
    if (reading.state === "busy") return `Reading ${name}…`;
    return reading.result
      ? `Rows read from ${name}: ${formatNumber(reading.result.rows)}.`
      : `Could not read ${name}.`;
  }

  protected override render(): TemplateResult {
    const { result: table, error } = this.reading;
    const browse = () => this.renderRoot.querySelector("input")?.click();
    return html`<div class="stack">
      <div class="zone row ${this.hovering ? "hovering" : ""}">
        <p aria-live="polite">${this.describe()}</p>
        <input type="file" hidden @change=${this.choose} />
        <button @click=${browse}>Choose a file</button>
        <textarea rows="1" aria-label="Paste a table" placeholder="or paste a table" @paste=${this.paste}
          @change=${({ target }: Event) => this.read((target as HTMLTextAreaElement).value)}></textarea>
        ${this.source ? html`<button @click=${this.forget}>Remove</button>` : nothing}
      </div>
      ${this.source ? this.renderFormat(table) : nothing}
      ${errorMessage(error, labels)}
      ${warningList(table?.warnings ?? [], labels)}
    </div>`;
  }
}

define("farrier-table-input", TableInput);
