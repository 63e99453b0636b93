// A section of a result: its answer in words, what more can be done, and its charts.
import type { Answer } from "farrier";
import { html, nothing, type TemplateResult } from "lit";
import type { Labels } from "../../../elements/base/wording.js";
import type { Download, Figure, Section } from "../analyses/kind.js";
import { inPageWords, warningView } from "../messages.js";
import type { ResultActions, Shown } from "./result.js";
import "../../../elements/base/chart.js";

const images = () => import("../export/images.js");

/** A verdict is set apart from plain sentences. */
export function answerView(answer: Answer, labels: Labels, reveal?: ResultActions["reveal"]): TemplateResult {
  if (answer.trusted === false) return warningView(answer, labels, reveal);
  return html`<p class=${answer.trusted ? "message trusted" : nothing}>${inPageWords(answer, labels)}</p>`;
}

export function downloadButton(
  { label, make }: Download,
  { save, stale }: ResultActions,
  kind = "",
): TemplateResult {
  return html`<button class=${kind} ?disabled=${stale} @click=${() => save(make)}>${label}</button>`;
}

function figureView(figure: Figure, shown: Shown, { save, show, stale }: ResultActions): TemplateResult {
  const views = "views" in figure ? Object.entries(figure.views) : [["", figure] as const];
  const group = "views" in figure ? figure.choice : "";
  const [chosen, plot] = views.find(([view]) => view === shown.views?.[group]) ?? views[0];
  const choice = ([view]: (typeof views)[number]) =>
    html`<button aria-pressed=${view === chosen} @click=${() => show({ views: { ...shown.views, [group]: view } })}>${view}</button>`;
  const button = (label: string, make: () => Promise<File>) =>
    html`<button class="quiet" ?disabled=${stale} aria-label="${label} of ${plot.title}" @click=${() => save(make)}>${label}</button>`;
  return html`<div class="chart ${plot.wide ? "wide" : ""}">
    <farrier-chart .plot=${plot}></farrier-chart>
    <div class="row hint">
      ${"views" in figure ? html`<div class="views" role="group" aria-label=${figure.choice}>${views.map(choice)}</div>` : nothing}
      <span class="row">Save as
        ${button("PNG", async () => (await images()).pngFile(plot))}${button("SVG", async () => (await images()).svgFile(plot))}
      </span>
    </div>
  </div>`;
}

export function sectionView(
  { heading, answers, warnings = [], plots, followUps = [], downloads = [] }: Section,
  labels: Labels,
  shown: Shown,
  actions: ResultActions,
): TemplateResult {
  return html`<div class="stack part" role=${heading ? "region" : nothing} aria-label=${heading ?? nothing}>
    ${heading ? html`<h3>${heading}</h3>` : nothing}
    <div class="answer stack" role="status">${answers.map((answer) => answerView(answer, labels, actions.reveal))}</div>
    ${warnings.map((warning) => warningView(warning, labels, actions.reveal))}
    <div class="row" ?hidden=${followUps.length + downloads.length === 0}>
      ${followUps.map((step) => html`<button ?disabled=${actions.busy || actions.stale} @click=${() => actions.followUp(step)}>${step.label}</button>`)}
      ${downloads.map((one) => downloadButton(one, actions))}
    </div>
    <div class="plots">${plots.map((figure) => figureView(figure, shown, actions))}</div>
  </div>`;
}
