import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, query } from "lit/decorators.js";
import type { Plot } from "../../charts/plot.js";
import { Chart } from "../../charts/register.js";
import { colorNames, type Theme } from "../../charts/theme.js";
import { define } from "./define.js";
import { legend } from "./legend.js";
import { baseStyles } from "./styles.js";

/** Chart.js reads no colour of CSS beyond rgb(). For any other, such as lab(), this paints a pixel and reads it back. */
function asRgb(color: string): string {
  if (color.startsWith("rgb")) return color;
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = color;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
}

/** Draws a plot, and draws it again when its size, its colours or its font change. */
export class ChartElement extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: grid; grid-template: auto 1fr / minmax(0, 1fr); align-items: end; }
      .titles { align-self: start; }
      .title { font-weight: 600; }
      .legend { display: flex; flex-wrap: wrap; gap: 0 14px; margin: 4px 0; font-size: 0.875em; }
      .canvas { position: relative; height: var(--farrier-chart-height, var(--height)); }
      canvas { position: absolute; }
      /* A canvas cannot follow CSS. These resolve each colour, and end a transition whenever one changes. */
      .probes { position: absolute; visibility: hidden; }
      .probes i { transition: color 1ms; }
    `,
  ];

  @property({ attribute: false }) plot?: Plot;
  /** The Chart.js instance, for turning a pointer's position into data. Undefined until it is first drawn. */
  chart?: Chart;

  @query("canvas") private canvas!: HTMLCanvasElement;
  @query(".probes") private probes!: HTMLElement;
  private pendingDraw?: ReturnType<typeof setTimeout>;

  /** Each chart draws in a task of its own, so that a figure of several never holds up the page. */
  private readonly scheduleDraw = (): void => {
    this.pendingDraw ??= setTimeout(() => {
      this.pendingDraw = undefined;
      if (this.isConnected && this.plot) this.draw(this.plot);
    });
  };

  override connectedCallback(): void {
    super.connectedCallback();
    document.fonts.addEventListener("loadingdone", this.scheduleDraw);
    if (this.hasUpdated) this.scheduleDraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.fonts.removeEventListener("loadingdone", this.scheduleDraw);
    this.chart?.destroy();
    this.chart = undefined;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has("plot")) return;
    this.canvas.parentElement?.style.setProperty("--height", `${this.plot?.height ?? 300}px`);
    this.scheduleDraw();
  }

  private draw(plot: Plot): void {
    const colors = Array.from(this.probes.children, (probe) => asRgb(getComputedStyle(probe).color));
    const theme: Theme = {
      font: getComputedStyle(this.probes).fontFamily,
      color: (name) => colors[colorNames.indexOf(name)],
    };
    // WebKit fires no loadingdone.
    if (document.fonts.status === "loading") void document.fonts.ready.then(this.scheduleDraw);
    const config = plot.config(theme);
    if (!this.chart) {
      this.chart = new Chart(this.canvas, config);
      return;
    }
    this.chart.data = config.data;
    this.chart.options = config.options ?? {};
    this.chart.update();
  }

  protected override render(): TemplateResult {
    const { plot } = this;
    return html`
      <div class="titles">
        <p class="title">${plot?.title}</p>
        ${plot?.note ? html`<p class="hint">${plot.note}</p>` : nothing}
      </div>
      <div>
        ${legend(plot?.legend ?? [])}
        <div class="canvas"><canvas role="img" aria-label=${plot?.description ?? "Chart"}></canvas></div>
      </div>
      <div class="probes" @transitionend=${this.scheduleDraw}>
        ${colorNames.map((name) => html`<i class="ink-${name}"></i>`)}
      </div>`;
  }
}

define("farrier-chart", ChartElement);

export function plotGrid(plots: readonly Plot[]): TemplateResult {
  return html`<div class="plots">${plots.map(
    (plot) => html`<farrier-chart class=${plot.wide ? "wide" : ""} .plot=${plot}></farrier-chart>`,
  )}</div>`;
}
