// The finding, then its sections, the tables, and ways to take them away.
import type { Control } from "farrier";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../../elements/base/download.js";
import type { Labels } from "../../../elements/base/wording.js";
import type { Outcome, Verdict } from "../analyses/kind.js";
import { fileName, spreadsheetFile } from "../export/files.js";
import { commandOf, scriptOf } from "../export/reproduce.js";
import { sameData } from "../inputs.js";
import { warningView } from "../messages.js";
import type { Workspace } from "../workspace.js";
import { figureView } from "./figure-view.js";
import { glossary } from "./glossary.js";
import type { Result, ResultActions, Shown } from "./result.js";
import { answerView, downloadButton, followUpButton, modelButtons, sectionView } from "./section-view.js";
import "./results-table.js";

function tablesView({ tables }: Outcome, shown: Shown, actions: ResultActions): TemplateResult {
  const table = tables.find(({ name }) => name === shown.table) ?? tables[0];
  const make = (control: Control) => spreadsheetFile(fileName(table.caption, "csv"), table.columns, control);
  return html`<div class="row tabs" role="group" aria-label="Tables">
      ${tables.map(({ name, caption }) => html`<button aria-pressed=${name === table.name} @click=${() => actions.show({ table: name })}>${caption}</button>`)}
    </div>
    ${keyed(table.name, html`<farrier-results-table .table=${table}></farrier-results-table>`)}
    <p class="hint">${glossary(table)}</p>
    <div>${downloadButton({ label: "Download this table (CSV)", make }, actions)}</div>`;
}

function codeBlock(label: string, code: string): TemplateResult {
  return html`<label class="field"><span class="label">${label}</span>
    <textarea readonly rows=${code.split("\n").length + 1} .value=${code}></textarea>
  </label>`;
}

function takeAway(result: Result, actions: ResultActions): TemplateResult {
  const { outcome, data } = result;
  const { model, methods, recipe } = outcome;
  const attached = Object.values(result.options)
    .flat()
    .filter((value) => value instanceof File);
  const needed = [...data.files.map(({ file }) => file), ...attached];
  const report = async () => (await import("../export/report.js")).reportFile(result);
  return html`<h3>Take it away</h3>
    <div class="row">
      ${downloadButton({ label: "Report (HTML)", make: report }, actions, "primary")}
      ${outcome.downloads?.map((one) => downloadButton(one, actions))}
      ${model && modelButtons(model, actions)}
    </div>
    <div ?hidden=${actions.stale}>
      <details><summary>Methods paragraph</summary><div class="stack prose">
        <p>${methods.paragraph}</p>${methods.references.map((reference) => html`<p class="hint">${reference}</p>`)}
      </div></details>
      <details><summary>Reproduce it with a command or a script</summary><div class="stack">
        <p class="row hint">With the farrier package installed, run either in a folder that holds
          ${needed.map((file) => html`<button class="quiet" @click=${() => download(file.name, file)}>${file.name}</button>`)}
        </p>
        ${codeBlock("Command", commandOf(recipe, data))}${codeBlock("Script, for Node", scriptOf(recipe, data, outcome.tables[0].name))}
      </div></details>
    </div>`;
}

function verdictView(
  { question, answer, followUps = [] }: Verdict,
  labels: Labels,
  actions: ResultActions,
): TemplateResult {
  return html`<div class="verdict" role="region" aria-label=${question}>
    <h3>${question}</h3>
    <div role="status">${answerView(answer, labels, actions.reveal)}</div>
    ${followUps.map((step) => followUpButton(step, actions))}
  </div>`;
}

/** The first screen: the finding beside its chart, and never without a word on whether to trust it. */
function openingView({ outcome, labels }: Result, shown: Shown, actions: ResultActions): TemplateResult {
  const { finding, chart, verdicts, warnings } = outcome;
  const cautions = html`${verdicts.map((verdict) => verdictView(verdict, labels, actions))}
    ${warnings.map((warning) => warningView(warning, labels, actions.reveal))}`;
  return html`<div class="opening" role="region" aria-label="The finding">
    <div class="finding answer stack" role="status">${finding.map((answer) => answerView(answer, labels, actions.reveal))}</div>
    ${chart && figureView(chart, shown, actions)}
    <div class="verdicts stack" ?hidden=${verdicts.length + warnings.length === 0}>${cautions}</div>
  </div>`;
}

export function staleNotice(workspace: Workspace, result: Result): TemplateResult {
  const { inputs, work, kind } = workspace;
  const canGoBack =
    inputs &&
    sameData(inputs.data, result.data) &&
    (kind.slots ?? []).every(({ key }) => inputs.options[key] === result.options[key]);
  return html`<div class="message warning row stale">
    <span>These results are from before your latest changes, so they cannot be downloaded.</span>
    <button ?hidden=${!inputs || work.state === "busy"} @click=${() => workspace.run()}>Run it again</button>
    <button ?hidden=${!canGoBack} @click=${() => workspace.choose(result.edits)}>Undo the changes</button>
  </div>`;
}

export function outcomeView(result: Result, shown: Shown, actions: ResultActions): TemplateResult {
  const { outcome, labels, story } = result;
  return html`
    ${openingView(result, shown, actions)}
    ${story ? html`<p class="message story"><b>The truth behind this example.</b> ${story}</p>` : nothing}
    <div>${repeat(
      outcome.sections,
      ({ heading }) => heading,
      (section) => sectionView(section, labels, shown, actions),
    )}</div>
    ${tablesView(outcome, shown, actions)}
    ${takeAway(result, actions)}`;
}
