// A section of a result: its answers in words, what more can be done, and its charts.
import type { Answer } from "farrier";
import { html, type TemplateResult } from "lit";
import type { Labels } from "../../../elements/base/wording.js";
import type { Download, FollowUp, OfferedModel, Section } from "../analyses/kind.js";
import { inPageWords, warningView } from "../messages.js";
import { figureView } from "./figure-view.js";
import { glossary } from "./glossary.js";
import type { ResultActions, Shown } from "./result.js";
import "./results-table.js";

/** A doubt is set apart from plain sentences. */
export function answerView(answer: Answer, labels: Labels, reveal?: ResultActions["reveal"]): TemplateResult {
  return answer.trusted === false
    ? warningView(answer, labels, reveal)
    : html`<p>${inPageWords(answer, labels)}</p>`;
}

export function downloadButton(
  { label, make }: Download,
  { save, stale }: ResultActions,
  kind = "",
): TemplateResult {
  return html`<button class=${kind} ?disabled=${stale} @click=${() => save(make)}>${label}</button>`;
}

export function followUpButton(step: FollowUp, { busy, stale, followUp }: ResultActions): TemplateResult {
  return html`<button ?disabled=${busy || stale} @click=${() => followUp(step)}>${step.label}</button>`;
}

export function modelButtons(
  { downloadLabel, predictLabel, file }: OfferedModel,
  actions: ResultActions,
): TemplateResult {
  return html`${downloadButton({ label: downloadLabel, make: async () => file() }, actions)}
    <button ?disabled=${actions.stale} @click=${() => actions.predictWith(file())}>${predictLabel}</button>`;
}

export function sectionView(
  section: Section,
  labels: Labels,
  shown: Shown,
  actions: ResultActions,
): TemplateResult {
  const { heading, fold, answers = [], table, plots = [], followUps = [], downloads = [], model } = section;
  const isOpen = fold !== "closed" || shown.unfolded?.[heading] === true;
  const buttons = [
    ...followUps.map((step) => followUpButton(step, actions)),
    ...downloads.map((one) => downloadButton(one, actions)),
    ...(model ? [modelButtons(model, actions)] : []),
  ];
  const tableView =
    table &&
    html`<div><farrier-results-table .table=${table}></farrier-results-table><p class="hint">${glossary(table)}</p></div>`;
  // A chart takes time to draw, even out of sight.
  const charts = isOpen ? plots.map((figure) => figureView(figure, shown, actions)) : [];
  const content = html`
    <div class="answer stack" ?hidden=${answers.length === 0}>${answers.map((answer) => answerView(answer, labels, actions.reveal))}</div>
    <div class="row" ?hidden=${buttons.length === 0}>${buttons}</div>
    <div class="plots" ?hidden=${!table && plots.length === 0}>${tableView}${charts}</div>`;
  const toggle = ({ newState }: ToggleEvent): void => {
    if (fold === "closed") actions.show({ unfolded: { ...shown.unfolded, [heading]: newState === "open" } });
  };
  return html`<div class="part ${fold ? "folded" : "stack"}" role="region" aria-label=${heading}>
    ${
      fold
        ? html`<details ?open=${isOpen} @toggle=${toggle}><summary><h3>${heading}</h3></summary><div class="stack">${content}</div></details>`
        : html`<h3>${heading}</h3>${content}`
    }
  </div>`;
}
