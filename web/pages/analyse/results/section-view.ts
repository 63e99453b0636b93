// A section of a result: its answer in words, what more can be done, and its charts.
import type { Answer } from "farrier";
import { html, nothing, type TemplateResult } from "lit";
import { type Labels, warningList, worded } from "../../../elements/base/wording.js";
import type { Figure, Section } from "../analyses/kind.js";
import type { ResultActions, Shown } from "./result.js";
import "../../../elements/base/chart.js";

const images = () => import("../export/images.js");

/** A verdict is set apart from plain sentences. */
export function answerView(answer: Answer, labels: Labels): TemplateResult {
  const { trusted } = answer;
  const kind = trusted === undefined ? nothing : `message ${trusted ? "trusted" : "warning"}`;
  return html`<p class=${kind}>${worded(answer, labels)}</p>`;
}

function figureView(figure: Figure, shown: Shown, { save, show }: ResultActions): TemplateResult {
  const views = "views" in figure ? Object.entries(figure.views) : [["", figure] as const];
  const [chosen, plot] = views.find(([view]) => view === shown.view) ?? views[0];
  const choice = ([view]: (typeof views)[number]) =>
    html`<button aria-pressed=${view === chosen} @click=${() => show({ view })}>${view}</button>`;
  const button = (label: string, make: () => Promise<File>) =>
    html`<button class="quiet" aria-label="${label} of ${plot.title}" @click=${() => save(make)}>${label}</button>`;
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
    <div class="answer stack" role="status">${answers.map((answer) => answerView(answer, labels))}</div>
    ${warningList(warnings, labels)}
    <div class="row" ?hidden=${followUps.length + downloads.length === 0}>
      ${followUps.map(({ label, run }) => html`<button ?disabled=${actions.busy} @click=${() => actions.followUp(run)}>${label}</button>`)}
      ${downloads.map(({ label, make }) => html`<button @click=${() => actions.save(make)}>${label}</button>`)}
    </div>
    <div class="plots">${plots.map((figure) => figureView(figure, shown, actions))}</div>
  </div>`;
}
