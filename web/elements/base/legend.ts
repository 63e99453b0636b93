import { html, nothing, svg, type TemplateResult } from "lit";
import { dashes } from "../../charts/datasets.js";
import type { Marker } from "../../charts/inks.js";
import type { LegendEntry } from "../../charts/plot.js";

const markerPaths: Record<Marker, string> = {
  circle: "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  triangle: "M0-4L4 3H-4Z",
  rect: "M-3-3H3V3H-3Z",
  rectRot: "M0-4L4 0L0 4L-4 0Z",
  crossRot: "M-3-3L3 3M3-3L-3 3",
};

function swatch({ ink, marker, dash, faint }: LegendEntry): TemplateResult {
  const width = dash ? 24 : 10;
  return html`<svg class="ink-${ink}" width=${width} height="10" viewBox="${-width / 2} -5 ${width} 10"
    fill="currentColor" stroke="currentColor" opacity=${faint ? 0.5 : 1} aria-hidden="true">
    ${dash ? svg`<path d="M-12 0H12" stroke-width="2" stroke-dasharray=${dashes[dash].join(" ") || nothing} />` : nothing}
    ${marker ? svg`<path d=${markerPaths[marker]} stroke-width="1.25" />` : nothing}
  </svg>`;
}

export function legend(entries: readonly LegendEntry[]): TemplateResult {
  return html`<div class="legend">${entries.map((entry) => html`<span>${swatch(entry)} ${entry.label}</span>`)}</div>`;
}
