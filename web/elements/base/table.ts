import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { formatNumber } from "../../charts/format.js";
import { cellText, type DataTable, type TableColumn } from "../../charts/table.js";
import { define } from "./define.js";
import "./scroller.js";
import { baseStyles } from "./styles.js";

/** The writer of CSV is fetched only now, so that no first chart waits for it. */
export async function saveTable(table: DataTable): Promise<void> {
  (await import("./download.js")).downloadTable(table);
}

/** Shows a table of any length, a page at a time. */
export class TableElement extends LitElement {
  static override styles = [
    baseStyles,
    css`
      table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: 0.9375em; }
      caption { text-align: left; font-weight: 600; padding-bottom: 6px; font-size: 1.067em; }
      thead { border-top: 1.5px solid var(--text); border-bottom: 1px solid var(--rule); }
      tbody { border-bottom: 1.5px solid var(--text); }
      th, td { padding: 4px 10px; text-align: right; font-weight: 400; }
      thead th { color: var(--muted); vertical-align: bottom; }
      td:not(.text) { white-space: nowrap; }
      /* The caption and the rows' names stay while the numbers scroll. */
      caption span { position: sticky; left: 0; display: block; width: fit-content; max-width: 80vw; }
      tr > :first-child { position: sticky; left: 0; background: var(--background); }
      .text { text-align: left; }
      /* In a table that must scroll anyway, each word would take a line. */
      .long { min-width: 9em; }
      tr > :first-child { padding-left: 0; text-align: left; }
      tr > :last-child { padding-right: 0; }
      .row { margin-top: 6px; font-size: 0.875em; }
    `,
  ];

  @property({ attribute: false }) table?: DataTable;
  @property({ type: Number, attribute: "page-size" }) pageSize = 15;
  /** Offers the whole table as CSV. */
  @property({ type: Boolean }) downloadable = false;
  @state() private page = 0;

  protected override render(): TemplateResult | typeof nothing {
    const { table, pageSize } = this;
    if (!table?.columns.length) return nothing;
    const [first, ...others] = table.columns;
    const count = first.values.length;
    const lastPage = Math.max(Math.ceil(count / pageSize) - 1, 0);
    const page = Math.min(this.page, lastPage);
    const rows = Array.from(
      { length: Math.min(pageSize, count - page * pageSize) },
      (_, i) => page * pageSize + i,
    );
    // A number is set as one even when it comes as text, such as an estimate with its interval.
    const kind = ({ values }: TableColumn) =>
      /^[-−–\d]|^(NaN|Infinity)?$/.test(String(values[0])) ? "" : "text";
    const turn = (label: string, to: number) =>
      html`<button aria-disabled=${to < 0 || to > lastPage} @click=${() => {
        this.page = Math.min(Math.max(to, 0), lastPage);
      }}>${label}</button>`;
    const pager = () => html`${turn("Previous", page - 1)}${turn("Next", page + 1)}
      <span class="ink-muted" aria-live="polite">
        Rows ${formatNumber(rows[0] + 1)} to ${formatNumber(rows[0] + rows.length)} of ${formatNumber(count)}
      </span>`;
    const save = html`<button class="quiet" @click=${() => saveTable(table)}>Download CSV</button>`;
    return html`
      <farrier-scroller label=${table.caption}>
        <table>
          <caption><span>${table.caption}</span></caption>
          <thead><tr>${table.columns.map((column) => html`<th scope="col" class=${kind(column)}>${column.name}</th>`)}</tr></thead>
          <tbody>${rows.map(
            (row) => html`<tr>
              <th scope="row" class=${cellText(first, row).length > 20 ? "long" : ""}>${cellText(first, row)}</th>
              ${others.map((column) => html`<td class=${kind(column)}>${cellText(column, row)}</td>`)}
            </tr>`,
          )}</tbody>
        </table>
      </farrier-scroller>
      <div class="row" ?hidden=${lastPage === 0 && !this.downloadable}>
        ${lastPage > 0 ? pager() : nothing}${this.downloadable ? save : nothing}
      </div>`;
  }
}

define("farrier-table", TableElement);
