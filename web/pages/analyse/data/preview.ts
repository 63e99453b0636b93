import { type Column, type ColumnType, cellAt, type TableFile } from "farrier";
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { define } from "../../../elements/base/define.js";
import { TableElement } from "../../../elements/base/table.js";
import { counted, matcher, searchField } from "../widgets.js";
import "../../../elements/base/scroller.js";

const shownRows = 5;
const shownColumns = 12;

function gapsIn({ missing, unreadable }: Column): string {
  const notes = [
    missing.length && `${missing.length} missing`,
    unreadable.length && `${unreadable.length} unreadable`,
  ];
  return notes.filter(Boolean).join(", ") || "complete";
}

/** Numbers are shown as they were understood, so that a wrong decimal mark is plain to see. */
function cell(column: Column, row: number): TemplateResult {
  const { type, missing } = column;
  if (missing.slice(0, shownRows).includes(row)) return html`<td class="ink-muted"><i>missing</i></td>`;
  if (type === "text") return html`<td>${cellAt(column, row)}</td>`;
  return Number.isNaN(column.values[row])
    ? html`<td class="ink-error">${cellAt(column, row)}</td>`
    : html`<td>${column.values[row]}</td>`;
}

/** The first rows of a table, with each column's type to change. */
export class PreviewElement extends LitElement {
  static override styles = [
    TableElement.styles,
    css`
      table { width: auto; }
      th, td { text-align: left; white-space: nowrap; max-width: 16em; overflow: hidden; text-overflow: ellipsis; }
      thead th { color: var(--text); }
      thead select { min-width: 6.5em; min-height: 28px; padding: 0 4px; }
      .search { max-width: 16em; }
    `,
  ];

  @property({ attribute: false }) table?: TableFile;
  @property() label = "";
  @property({ attribute: false }) retype?: (name: string, type: ColumnType) => void;
  @state() private query = "";

  private typeSelect({ name, type }: Column): TemplateResult {
    const change = (event: Event) =>
      this.retype?.(name, (event.target as HTMLSelectElement).value as ColumnType);
    return html`<td><select aria-label="Type of ${name}" @change=${change}>
      <option value="number" .selected=${live(type === "number")}>Number</option>
      <option value="text" .selected=${live(type === "text")}>Text</option>
    </select></td>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { table } = this;
    if (!table) return nothing;
    const isWide = table.columns.length > shownColumns;
    const matches = matcher(isWide ? this.query : "");
    const found = table.columns.filter(({ name }) => matches(name));
    const columns = found.slice(0, shownColumns);
    const rows = Array.from({ length: Math.min(shownRows, table.rows) }, (_, row) => row);
    const search = (query: string): void => {
      this.query = query;
    };
    return html`
      <farrier-scroller label="Preview of ${this.label}" ?hidden=${columns.length === 0}>
        <table>
          <thead>
            <tr>${columns.map(({ name }) => html`<th scope="col"><b>${name}</b></th>`)}</tr>
            <tr>${columns.map((column) => this.typeSelect(column))}</tr>
            <tr>${columns.map((column) => html`<td class="hint">${gapsIn(column)}</td>`)}</tr>
          </thead>
          <tbody>${rows.map((row) => html`<tr>${columns.map((column) => cell(column, row))}</tr>`)}</tbody>
        </table>
      </farrier-scroller>
      <div class="row" ?hidden=${!isWide}>
        ${searchField(`Find a column of ${this.label}`, "Find a column", this.query, search)}
        <span class="ink-muted">Showing ${columns.length} of ${counted(found.length, "column")}</span>
      </div>`;
  }
}

define("farrier-preview", PreviewElement);
