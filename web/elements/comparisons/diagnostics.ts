import { type RegressionFit, verdictOf } from "farrier";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Contender } from "../../charts/contender.js";
import { rankPlot, tracePlot } from "../../charts/traces.js";
import { withUsableAdvice } from "../base/advice.js";
import { plotGrid } from "../base/chart.js";
import { select } from "../base/controls.js";
import { define } from "../base/define.js";
import { baseStyles } from "../base/styles.js";
import { worded } from "../base/wording.js";
import "../base/table.js";

const symbols: Record<string, string | undefined> = { tau: "τ", sigma: "σ" };

/** The trace and rank plots behind a verdict on convergence. */
export class Diagnostics extends LitElement {
  static override styles = baseStyles;

  @property({ attribute: false }) fits: readonly Contender<RegressionFit>[] = [];
  @state() private chosen = "";

  private renderPlots(): TemplateResult {
    const traces = this.fits.flatMap(({ label, ink, fit }) =>
      fit.traces.map((given) => {
        const trace = { ...given, name: symbols[given.name] ?? given.name };
        return { key: `${label}: ${trace.name}`, ink, trace, fit };
      }),
    );
    const { key, ink, trace, fit } = traces.find(({ key }) => key === this.chosen) ?? traces[0];
    const plots = [tracePlot(trace, ink), rankPlot(trace, ink)];
    const choices = Object.fromEntries(traces.map(({ key }) => [key, key]));
    const change = (chosen: string): void => {
      this.chosen = chosen;
    };
    return html`<div class="stack">
      <div class="controls">${select({ label: "Trace and ranks of", choices, value: key, change, double: true })}</div>
      <p class="hint">${worded(withUsableAdvice(verdictOf(fit.convergence), {}), {})}</p>
      ${plotGrid(plots)}
      <details>
        <summary>These plots as tables</summary>
        <div class="stack">${plots.map(
          (plot) => html`<farrier-table .table=${plot.table()} downloadable></farrier-table>`,
        )}</div>
      </details>
    </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    return this.fits.length > 0 ? this.renderPlots() : nothing;
  }
}

define("farrier-diagnostics", Diagnostics);
