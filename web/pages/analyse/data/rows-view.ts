// Which rows are analysed: those that two files share, and those that a filter keeps.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { readingLabels as labels, warningList } from "../../../elements/base/wording.js";
import { setting } from "../faults.js";
import { columnSelect, counted, textField } from "../widgets.js";
import type { Dataset } from "./dataset.js";
import type { RowFilter } from "./history.js";
import type { Source } from "./source.js";

export function joinControls(dataset: Dataset, changed: () => void): TemplateResult | typeof nothing {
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

export function filterControls(dataset: Dataset, changed: () => void): TemplateResult | typeof nothing {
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
  return html`<details><summary>${labels.where}</summary>${setting("where", guard([main.table, second.table, filter], controls))}</details>
    <p role="status" ?hidden=${!data?.where}>${data?.where ? `Kept ${counted(data.table.rows, "row")}.` : ""}</p>`;
}
