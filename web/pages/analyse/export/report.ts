// One HTML file with no script and no link to anything outside it. Lit keeps the user's text as text.
import { html, nothing, render, type TemplateResult } from "lit";
import type { Plot } from "../../../charts/plot.js";
import { capitalised, type Labels, plainWords, warningList } from "../../../elements/base/wording.js";
import type { Figure, Outcome, ResultTable, Section } from "../analyses/kind.js";
import { namesOfFiles } from "../data/history.js";
import { warningView } from "../messages.js";
import { fewViews } from "../results/figure-view.js";
import { glossary } from "../results/glossary.js";
import { comparerOf, firstInOrder, holdsNumbers, matchingRows } from "../results/ordering.js";
import type { Result } from "../results/result.js";
import { cellText, shownColumns } from "../results/results-table.js";
import { answerView } from "../results/section-view.js";
import { counted } from "../widgets.js";
import { svgText } from "./images.js";
import { commandOf, scriptOf } from "./reproduce.js";

const reportedRows = 30;

const styles = `
  body { max-width: 68rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 Georgia, serif; color: #1d2025; background: #fff; }
  p, li { max-width: 44rem; overflow-wrap: anywhere; }
  figure { margin: 1.5rem 0; break-inside: avoid; }
  img { max-width: 100%; }
  .scroller { overflow-x: auto; }
  table { border-collapse: collapse; font: 0.8125rem/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums; border-block: 1.5px solid; }
  th, td { padding: 2px 8px; text-align: right; }
  thead { border-bottom: 1px solid #999; }
  .text { text-align: left; }
  .hint, figcaption { color: #5a5f68; font-size: 0.875rem; }
  .message { padding-left: 0.75rem; border-left: 3px solid #8a5a00; }
  .opening { display: flex; flex-wrap: wrap; gap: 0 2rem; }
  .opening > * { flex: 1 1 24rem; min-width: 0; }
  .finding > :first-child { font-size: 1.25rem; line-height: 1.35; }
  .question { margin-bottom: -0.75rem; font-size: 1rem; }
  pre { white-space: pre-wrap; overflow-wrap: anywhere; padding: 0.75rem; background: #f5f3ed; font-size: 0.8125rem; }`;

function figure(plot: Plot): TemplateResult {
  return html`<figure>
    <img alt=${plot.description} src="data:image/svg+xml,${encodeURIComponent(svgText(plot))}" />
    <figcaption><b>${plot.title}.</b> ${plot.note}</figcaption>
  </figure>`;
}

/** Paper has no switches, so a chart is there in each of its views, unless they are many. */
function figures(one: Figure): TemplateResult[] {
  const plots = "views" in one ? Object.values(one.views) : [one];
  return plots.slice(0, fewViews).map(figure);
}

function opening({ finding, chart, verdicts, warnings }: Outcome, labels: Labels): TemplateResult {
  const [first, ...otherViews] = chart ? figures(chart) : [];
  return html`<div class="opening">
      <div>
        <div class="finding">${finding.map((answer) => answerView(answer, labels))}</div>
        ${verdicts.map(({ question, answer }) => html`<h2 class="question">${question}</h2>${answerView(answer, labels)}`)}
        ${warnings.map((warning) => warningView(warning, labels))}
      </div>
      ${first}
    </div>
    ${otherViews}`;
}

function section({ heading, answers = [], table, plots = [] }: Section, labels: Labels): unknown {
  if (answers.length + plots.length === 0) return nothing;
  return html`<h2>${heading}</h2>
    ${answers.map((answer) => answerView(answer, labels))}${table && tableSection(table)}${plots.map(figures)}`;
}

function tableSection(table: ResultTable): TemplateResult {
  const columns = shownColumns(table);
  const all = matchingRows(columns, "");
  const key = columns.find(({ name }) => name === table.sortBy);
  const rows = key
    ? firstInOrder(all, reportedRows, comparerOf(key, false))
    : [...all.slice(0, reportedRows)];
  const kinds = columns.map((column) => (holdsNumbers(column) ? nothing : "text"));
  const extent = [
    rows.length < all.length &&
      `The first ${rows.length} of ${counted(all.length, "row")}${key ? `, by ${key.name}` : ""}.`,
    columns.length < table.columns.length &&
      `${columns.length} of ${counted(table.columns.length, "column")}.`,
  ];
  return html`<h3>${table.caption}</h3>
    <div class="scroller"><table>
      <thead><tr>${columns.map(({ name }, j) => html`<th scope="col" class=${kinds[j]}>${name}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${columns.map((column, j) => html`<td class=${kinds[j]}>${cellText(column, row)}</td>`)}</tr>`)}</tbody>
    </table></div>
    <p class="hint">${extent.filter(Boolean).join(" ")} ${glossary(table)}</p>`;
}

function settingText(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if ("length" in value) return Array.from(value as ArrayLike<unknown>, settingText).join(", ") || "none";
  return Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([name, part]) => `${name === "name" ? "" : `${plainWords(name)} `}${settingText(part)}`)
    .join(", ");
}

function content({ title, outcome, data, labels }: Result): TemplateResult {
  const { sections, tables, methods, settings, recipe } = outcome;
  const filter = Object.entries(data.where ?? {}).map(
    ([name, value]) => ` Only the rows whose ${name} is ${value} were used.`,
  );
  const setting = ([name, value]: [string, unknown]) =>
    html`<tr><th scope="row" class="text">${capitalised(plainWords(name))}</th><td class="text">${settingText(value)}</td></tr>`;
  return html`
    <h1>${title}: ${namesOfFiles(data.files)}</h1>
    <p class="hint">Made with farrier on ${new Date().toLocaleDateString("en-GB", { dateStyle: "long" })}.${filter}</p>
    ${opening(outcome, labels)}
    ${warningList(data.warnings, labels)}
    ${sections.map((one) => section(one, labels))}
    <h2>Tables</h2>${tables.filter(({ name }) => !sections.some(({ table }) => table?.name === name)).map(tableSection)}
    <h2>Methods</h2><p>${methods.paragraph}</p>
    ${methods.references.length > 0 ? html`<h2>References</h2><ul>${methods.references.map((text) => html`<li>${text}</li>`)}</ul>` : nothing}
    <h2>Settings</h2>
    <table><tbody>${Object.entries(settings)
      .filter(([, value]) => value !== undefined)
      .map(setting)}</tbody></table>
    <h2>To reproduce it</h2>
    <pre>${commandOf(recipe, data)}</pre>
    <pre>${scriptOf(recipe, data, tables[0].name)}</pre>`;
}

export function reportFile(result: Result): File {
  const main = document.createElement("main");
  render(content(result), main);
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${result.title}: a farrier report</title>
<style>${styles}</style>
</head>
<body>${main.outerHTML.replace(/<!--(\?lit\$\d+\$)?-->/g, "")}</body>
</html>`;
  return new File([page], "report.html", { type: "text/html" });
}
