// A chart, with the choice among its views and ways to save it.
import { html, type TemplateResult } from "lit";
import type { Plot } from "../../../charts/plot.js";
import { select } from "../../../elements/base/controls.js";
import type { Figure } from "../analyses/kind.js";
import type { ResultActions, Shown } from "./result.js";
import "../../../elements/base/chart.js";

const images = () => import("../export/images.js");

/** More views than these are chosen from a list. */
export const fewViews = 3;

function viewChoice(
  label: string,
  names: string[],
  value: string,
  change: (name: string) => void,
): TemplateResult {
  if (names.length > fewViews)
    return select({ label, value, change, choices: Object.fromEntries(names.map((name) => [name, name])) });
  const button = (name: string) =>
    html`<button aria-pressed=${name === value} @click=${() => change(name)}>${name}</button>`;
  return html`<div class="views" role="group" aria-label=${label}>${names.map(button)}</div>`;
}

export function figureView(
  figure: Figure,
  shown: Shown,
  { save, show, stale }: ResultActions,
): TemplateResult {
  const choice = "views" in figure ? figure.choice : undefined;
  const views: Record<string, Plot> = "views" in figure ? figure.views : { "": figure };
  const names = Object.keys(views);
  const chosen = names.find((name) => choice && name === shown.views?.[choice]) ?? names[0];
  const plot = views[chosen];
  const button = (label: string, make: () => Promise<File>) =>
    html`<button class="quiet" ?disabled=${stale} aria-label="${label} of ${plot.title}" @click=${() => save(make)}>${label}</button>`;
  return html`<div class="chart ${plot.wide ? "wide" : ""}">
    <farrier-chart .plot=${plot}></farrier-chart>
    <div class="row hint">
      ${choice && viewChoice(choice, names, chosen, (name) => show({ views: { ...shown.views, [choice]: name } }))}
      <span class="row">Save as
        ${button("PNG", async () => (await images()).pngFile(plot))}${button("SVG", async () => (await images()).svgFile(plot))}
      </span>
    </div>
  </div>`;
}
