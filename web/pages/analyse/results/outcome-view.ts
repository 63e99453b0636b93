// The answer in words, then the charts, the tables, and ways to take them away.
import type { Control } from "farrier";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Plot } from "../../../charts/plot.js";
import { download } from "../../../elements/base/download.js";
import { warningList, worded } from "../../../elements/base/wording.js";
import type { Outcome } from "../analyses/kind.js";
import { fileName, spreadsheetFile } from "../export/files.js";
import { commandOf, scriptOf } from "../export/reproduce.js";
import { glossary } from "./glossary.js";
import type { Result } from "./result.js";
import "../../../elements/base/chart.js";
import "./results-table.js";

export interface ResultActions {
  /** Whether a fit is under way, which a follow-up would cancel. */
  busy: boolean;
  followUp(run: (control: Control) => Promise<Outcome>): void;
  save(make: (control: Control) => Promise<File>): void;
  showTable(name: string): void;
  predictWith(model: File): void;
}

const images = () => import("../export/images.js");

function figure(plot: Plot, { save }: ResultActions): TemplateResult {
  const button = (label: string, make: () => Promise<File>) =>
    html`<button class="quiet" aria-label="${label} of ${plot.title}" @click=${() => save(make)}>${label}</button>`;
  return html`<div class="chart ${plot.wide ? "wide" : ""}">
    <farrier-chart .plot=${plot}></farrier-chart>
    <div class="row hint">Save as
      ${button("PNG", async () => (await images()).pngFile(plot))}${button("SVG", async () => (await images()).svgFile(plot))}
    </div>
  </div>`;
}

function tablesView({ tables }: Outcome, shown: string, { save, showTable }: ResultActions): TemplateResult {
  const table = tables.find(({ name }) => name === shown) ?? tables[0];
  return html`<div class="row tabs" role="group" aria-label="Tables">
      ${tables.map(({ name, caption }) => html`<button aria-pressed=${name === table.name} @click=${() => showTable(name)}>${caption}</button>`)}
    </div>
    ${keyed(table.name, html`<farrier-results-table .table=${table}></farrier-results-table>`)}
    <p class="hint">${glossary(table)}</p>
    <div><button @click=${() => save((control) => spreadsheetFile(fileName(table.caption, "csv"), table.columns, control))}>Download this table (CSV)</button></div>`;
}

function codeBlock(label: string, code: string): TemplateResult {
  return html`<label class="field"><span class="label">${label}</span>
    <textarea readonly rows=${code.split("\n").length + 1} .value=${code}></textarea>
  </label>`;
}

function takeAway(result: Result, { save, predictWith }: ResultActions): TemplateResult {
  const { outcome, data } = result;
  const { model, methods, recipe } = outcome;
  const report = async () => (await import("../export/report.js")).reportFile(result);
  return html`<h3>Take it away</h3>
    <div class="row">
      <button class="primary" @click=${() => save(report)}>Report (HTML)</button>
      ${outcome.downloads?.map(({ label, make }) => html`<button @click=${() => save(make)}>${label}</button>`)}
      ${
        model
          ? html`<button @click=${() => save(async () => model())}>Model (JSON)</button>
            <button @click=${() => predictWith(model())}>Predict new rows with this model</button>`
          : nothing
      }
    </div>
    <div>
      <details><summary>Methods paragraph</summary><div class="stack prose">
        <p>${methods.paragraph}</p>${methods.references.map((reference) => html`<p class="hint">${reference}</p>`)}
      </div></details>
      <details><summary>Reproduce it with a command or a script</summary><div class="stack">
        <p class="row hint">With the farrier package installed, run either in a folder that holds
          ${data.files.map(({ file }) => html`<button class="quiet" @click=${() => download(file.name, file)}>${file.name}</button>`)}
        </p>
        ${codeBlock("Command", commandOf(recipe, data))}${codeBlock("Script, for Node", scriptOf(recipe, data, outcome.tables[0].name))}
      </div></details>
    </div>`;
}

export function outcomeView(result: Result, shownTable: string, actions: ResultActions): TemplateResult {
  const { summary, verdict, warnings, plots, followUps = [] } = result.outcome;
  return html`
    <div class="answer stack" role="status">${summary.map((sentence) => html`<p>${sentence}</p>`)}</div>
    ${verdict ? html`<p class="message ${verdict.trusted ? "trusted" : "warning"}">${worded(verdict, result.labels)}</p>` : nothing}
    ${warningList(warnings, result.labels)}
    <div class="row" ?hidden=${followUps.length === 0}>
      ${followUps.map(({ label, run }) => html`<button ?disabled=${actions.busy} @click=${() => actions.followUp(run)}>${label}</button>`)}
    </div>
    <div class="plots">${plots.map((plot) => figure(plot, actions))}</div>
    ${tablesView(result.outcome, shownTable, actions)}
    ${takeAway(result, actions)}`;
}
