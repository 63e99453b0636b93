// The answer in words, then the charts, the tables, and ways to take them away.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { download } from "../../../elements/base/download.js";
import { type Outcome, sectionsOf } from "../analyses/kind.js";
import { fileName, spreadsheetFile } from "../export/files.js";
import { commandOf, scriptOf } from "../export/reproduce.js";
import { glossary } from "./glossary.js";
import type { Result, ResultActions, Shown } from "./result.js";
import { sectionView } from "./section-view.js";
import "./results-table.js";

function tablesView({ tables }: Outcome, shown: Shown, { save, show }: ResultActions): TemplateResult {
  const table = tables.find(({ name }) => name === shown.table) ?? tables[0];
  return html`<div class="row tabs" role="group" aria-label="Tables">
      ${tables.map(({ name, caption }) => html`<button aria-pressed=${name === table.name} @click=${() => show({ table: name })}>${caption}</button>`)}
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

export function outcomeView(result: Result, shown: Shown, actions: ResultActions): TemplateResult {
  const { outcome, labels } = result;
  return html`
    ${sectionsOf(outcome).map((section) => sectionView(section, labels, shown, actions))}
    ${tablesView(outcome, shown, actions)}
    ${takeAway(result, actions)}`;
}
