import { itemsOf, type OutputColumn } from "farrier";
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { formatNumber } from "../../../charts/format.js";
import { define } from "../../../elements/base/define.js";
import { TableElement } from "../../../elements/base/table.js";
import type { ResultTable } from "../analyses/kind.js";
import { counted, searchField } from "../widgets.js";
import { comparerOf, firstInOrder, holdsNumbers, matchingRows } from "./ordering.js";
import "../../../elements/base/scroller.js";

const pageSize = 15;
const mostColumns = 16;

/**
 * The leading columns, and then the rest. Ratios come last in a file, where they would be out of sight. A wide table
 * keeps its first columns, which name the rows, and its last, which hold the results.
 */
export function shownColumns({ columns, leading = [], isWhole }: ResultTable): OutputColumn[] {
  const ratios = columns.at(-1)?.name === "ratio_upper" ? [columns[0], ...columns.slice(-3)] : [];
  const first = leading.length > 0 ? leading : ratios;
  if (columns.length <= mostColumns || isWhole) return [...new Set([...first, ...columns])];
  const results = columns.slice(columns.findLastIndex(({ name }) => name === "mean" || name === "predicted"));
  const trailing =
    results.length < mostColumns ? results : [...results.slice(0, mostColumns - 5), ...results.slice(-1)];
  return [
    ...new Set([...first, ...columns.slice(0, trailing.length > 1 ? 4 : mostColumns - 1), ...trailing]),
  ];
}

export function cellText(column: OutputColumn, row: number): string {
  const value = itemsOf(column).item(row);
  return typeof value === "string" ? value : formatNumber(value, 4);
}

/** A table to sort and search, of any length. */
export class ResultsTable extends LitElement {
  static override styles = [
    TableElement.styles,
    css`
      .search { max-width: 16em; margin-bottom: 8px; }
      th button.quiet { color: inherit; }
      th:nth-child(n + 3) button { white-space: nowrap; }
      th[aria-sort] { color: var(--text); font-weight: 600; }
      tbody th, td { white-space: nowrap; max-width: 28em; overflow: hidden; text-overflow: ellipsis; }
      tr > :first-child { position: sticky; left: 0; background: var(--background) padding-box; }
      /* The names of the rows wrap, so that on a phone they leave room for a number. */
      tr > :nth-child(-n + 2) > * {
        display: inline-block; width: max-content; max-width: min(26em, 30vw);
        white-space: normal; overflow-wrap: anywhere; text-align: inherit; vertical-align: top;
      }
    `,
  ];

  @property({ attribute: false }) table!: ResultTable;
  @state() private query = "";
  @state() private order?: { name: string; descending: boolean };
  @state() private page = 0;
  private columns: OutputColumn[] = [];
  private rows: Uint32Array = new Uint32Array();
  private compare?: (a: number, b: number) => number;

  protected override willUpdate(changed: PropertyValues): void {
    const { name, columns, sortBy } = this.table;
    const isNew = changed.has("table");
    if (isNew && changed.get("table")?.name !== name) {
      this.query = "";
      this.order = sortBy === undefined ? undefined : { name: sortBy, descending: false };
    }
    if (isNew) this.columns = shownColumns(this.table);
    if (isNew || changed.has("query")) this.rows = matchingRows(this.columns, this.query);
    if (isNew || changed.has("order")) {
      const column = columns.find(({ name }) => name === this.order?.name);
      this.compare = column && comparerOf(column, this.order?.descending ?? false);
    }
    if (!changed.has("page")) this.page = 0;
  }

  private header(column: OutputColumn): TemplateResult {
    const { name } = column;
    const descending = this.order?.name === name ? this.order.descending : undefined;
    const [direction, arrow] =
      descending === undefined ? [nothing, ""] : descending ? ["descending", " ↓"] : ["ascending", " ↑"];
    const sort = (): void => {
      this.order = { name, descending: descending === false };
    };
    return html`<th scope="col" class=${holdsNumbers(column) ? "" : "text"} aria-sort=${direction}>
      <button class="quiet" @click=${sort}>${name}<span aria-hidden="true">${arrow}</span></button>
    </th>`;
  }

  private pager(shown: number): TemplateResult {
    const { page, rows } = this;
    const hidden = this.table.columns.length - this.columns.length;
    const turn = (label: string, to: number) => {
      const possible = to >= 0 && to * pageSize < rows.length;
      return html`<button aria-disabled=${!possible} ?hidden=${rows.length <= pageSize} @click=${() => {
        if (possible) this.page = to;
      }}>${label}</button>`;
    };
    const first = page * pageSize;
    return html`<div class="row">${turn("Previous", page - 1)}${turn("Next", page + 1)}
      <span class="ink-muted" aria-live="polite">
        ${shown === 0 ? "No row matches." : `Rows ${formatNumber(first + 1)} to ${formatNumber(first + shown)} of ${formatNumber(rows.length)}.`}
        ${hidden > 0 ? `The download has ${counted(hidden, "more column")}.` : ""}
      </span>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { columns, compare, table } = this;
    const end = (this.page + 1) * pageSize;
    const rows = [
      ...(compare ? firstInOrder(this.rows, end, compare) : this.rows).slice(end - pageSize, end),
    ];
    const kinds = columns.map((column) => (holdsNumbers(column) ? "" : "text"));
    const cell = (row: number) => (column: OutputColumn, j: number) => {
      const text = cellText(column, row);
      const title = text.length > 50 ? text : nothing;
      return j === 0
        ? html`<th scope="row" title=${title}><span>${text}</span></th>`
        : html`<td class=${kinds[j]} title=${title}><span>${text}</span></td>`;
    };
    const search = (query: string): void => {
      this.query = query;
    };
    return html`
      ${itemsOf(table.columns[0]).length > pageSize ? searchField("Search the table", "Search", this.query, search) : nothing}
      <farrier-scroller label=${table.caption}>
        <table aria-label=${table.caption}>
          <thead><tr>${columns.map((column) => this.header(column))}</tr></thead>
          <tbody>${rows.map((row) => html`<tr>${columns.map(cell(row))}</tr>`)}</tbody>
        </table>
      </farrier-scroller>
      ${this.pager(rows.length)}`;
  }
}

define("farrier-results-table", ResultsTable);
