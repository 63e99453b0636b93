import { html, nothing, type TemplateResult } from "lit";
import type { LatestRun } from "./latest-run.js";

/**
 * Pressing a button ends the edit of a field, which could turn Stop into Run, or move it, before the click. So the
 * field keeps the focus until then, and `act` is told what the button said.
 */
function runButton(busy: boolean, act: (stop: boolean) => void): TemplateResult {
  const click = ({ target }: Event): void => {
    (target as HTMLElement).focus();
    act(busy);
  };
  // One button, so that the keyboard's focus survives the change from Run to Stop.
  return html`<button class=${busy ? "" : "primary"} @mousedown=${(event: Event) => event.preventDefault()}
    @click=${click}>${busy ? "Stop" : "Run"}</button>`;
}

/** Run or Stop, and the progress. A figure that starts by itself shows them only once it has kept its reader waiting. */
export function runStatus(
  { state, progress, slow }: LatestRun<unknown>,
  manual: boolean,
  act: (stop: boolean) => void,
): TemplateResult | typeof nothing {
  const busy = state === "busy";
  if (!slow && state !== "stopped" && !manual) return nothing;
  // The bar always has a value. Without one it animates, which with no GPU takes the processor from the fit.
  return html`<div class="status row"><div class="row">
    ${runButton(busy, act)}
    ${busy ? html`<progress aria-label="Progress" value=${progress?.fraction ?? 0}></progress>` : nothing}
    <span class="ink-muted">${busy ? (progress?.stage ?? "Starting") : state === "stopped" ? "Stopped." : ""}</span>
  </div></div>`;
}
