import { type CSSResultGroup, css } from "lit";
import type { ChartElement } from "../base/chart.js";
import { Figure } from "../base/figure.js";
import { figureOf } from "../recipes/element.js";
import { outlier, outlierRange } from "./outlier.js";

/** How near the outlier a press must be, in pixels: enough for a finger. */
const grip = 28;

/** Lets the pointer drag the outlier. Its slider does the same for the keyboard. */
export class OutlierFigure extends figureOf(outlier) {
  static override styles: CSSResultGroup = [
    Figure.styles,
    css`
      farrier-chart:first-child { touch-action: pan-y pinch-zoom; -webkit-user-select: none; user-select: none; }
      farrier-chart[data-gripped] { cursor: ew-resize; }
    `,
  ];

  protected override firstUpdated(): void {
    for (const type of ["pointerdown", "pointermove"] as const) {
      this.renderRoot.addEventListener(type, (event) => this.follow(event as PointerEvent));
    }
  }

  private follow(event: PointerEvent): void {
    const strips = this.renderRoot.querySelector<ChartElement>("farrier-chart");
    if (event.target !== strips || !strips?.chart) return;
    const { canvas, scales } = strips.chart;
    const pixel = event.clientX - canvas.getBoundingClientRect().left;
    if (strips.hasPointerCapture(event.pointerId)) {
      const { min, max } = outlierRange;
      this.change(
        "outlier",
        Math.min(Math.max(scales.x.getValueForPixel(pixel) ?? min, min), max).toFixed(1),
      );
      return;
    }
    const value = Number(this.getAttribute("outlier") ?? outlier.settings.outlier.fallback);
    const near = strips.toggleAttribute(
      "data-gripped",
      Math.abs(pixel - scales.x.getPixelForValue(value)) < grip,
    );
    if (near && event.type === "pointerdown") strips.setPointerCapture(event.pointerId);
  }
}
