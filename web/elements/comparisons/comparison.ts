// The layout of the two comparisons: a verdict, one chart with its sliders, and the rest folded away.
import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Plot } from "../../charts/plot.js";
import type { DataTable } from "../../charts/table.js";
import { plotGrid } from "../base/chart.js";
import { Figure, type View } from "../base/figure.js";
import { Fold } from "../base/fold.js";
import type { Settings } from "../base/settings.js";
import { saveTable } from "../base/table.js";

export interface ComparisonView extends View {
  /** The first is the figure's chart, and the others are folded away. */
  plots: readonly Plot[];
  /** What the download holds. */
  results(): DataTable;
}

export abstract class Comparison<S extends Settings> extends Figure<S, ComparisonView> {
  static override styles: CSSResultGroup = [
    Figure.styles,
    css`
      .frame { gap: 14px; }
      .summary, .summary:empty {
        position: static; min-height: 1.3em; font-size: 1.25em; font-weight: 600; line-height: 1.3; overflow-wrap: anywhere;
      }
      /* The progress stands over the chart that it will replace, so that a refit moves nothing. */
      .status { position: absolute; inset: 0; place-content: center; pointer-events: none; }
      .status > .row {
        width: 19em; max-width: 100%; padding: 8px 12px; pointer-events: auto;
        background: var(--background); border: 1px solid var(--rule); border-radius: 6px;
      }
      .status progress { flex: 1; }
      .status span { width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      .stage { display: flex; flex-wrap: wrap; align-items: center; gap: 10px 32px; }
      .picture { position: relative; flex: 999 1 480px; min-width: 0; min-height: calc(var(--farrier-chart-height, 340px) + 48px); }
      .picture.waiting { align-content: center; }
      .picture .error { margin: 12px; background: var(--background); }
      .beside { flex: 1 1 230px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 140px), 1fr)); gap: 6px 20px; }
      .beside .field { grid-column: auto; }
      details { padding: 4px 0; border-top: 1px solid var(--rule); }
      details[open] { padding-bottom: 16px; }
      .folds { border-bottom: 1px solid var(--rule); }
      farrier-table { max-width: 44em; }
      @media (width < 600px) {
        .summary, .summary:empty { min-height: 2.6em; font-size: 1.0625em; }
      }
    `,
  ];

  private readonly moreSettings = new Fold(this, "Priors and other settings");
  private readonly moreCharts = new Fold(this, "More charts");

  private get foldedKeys(): (keyof S & string)[] {
    return this.applicable.filter((key) => !this.settings[key].slides);
  }

  /** The controls beside the chart. */
  protected renderBeside(): unknown {
    return this.controlsFor(this.applicable.filter((key) => this.settings[key].slides));
  }

  /** A further section among the folded ones. */
  protected renderInput?(): TemplateResult;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.moreSettings.open ||= this.foldedKeys.some((key) => this.faults.has(key));
  }

  protected override renderCorner(): unknown {
    return nothing;
  }

  private renderScores(view: ComparisonView): TemplateResult {
    return html`${this.renderTables(view)}
      <div class="row">
        <button ?disabled=${!this.current} @click=${() => saveTable(view.results())}>Download the results</button>
      </div>`;
  }

  protected override renderBody(view: ComparisonView | undefined, showsControls: boolean): TemplateResult {
    const settings = () => html`<div class="controls">${this.controlsFor(this.foldedKeys)}</div>`;
    const charts = () => guard([view], () => view && html`${plotGrid(view.plots.slice(1))}${view.extra}`);
    return html`
      ${this.renderSummary(view)}
      <div class="stage">
        <div class="picture ${view ? "" : "waiting"}">
          ${this.renderErrors()}
          ${view ? html`<farrier-chart class=${this.fading} .plot=${view.plots[0]}></farrier-chart>` : nothing}
          ${this.renderStatus()}
        </div>
        ${showsControls ? html`<div class="controls beside">${this.renderBeside()}</div>` : nothing}
      </div>
      ${this.renderWarnings(view)}
      <div class="folds">
        ${showsControls ? [this.moreSettings.render(settings), this.renderInput?.()] : nothing}
        <div class=${this.fading}>${this.moreCharts.render(charts)}</div>
      </div>
      ${view ? html`<div class="stack ${this.fading}">${this.renderScores(view)}</div>` : nothing}`;
  }
}
