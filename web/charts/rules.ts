// Dashed lines of reference. The annotation plugin for Chart.js would add 13 kB to every page's download.
import type { Chart, ChartType, Plugin } from "chart.js";
import { dashes } from "./datasets.js";
import type { Rule } from "./spec.js";
import type { Theme } from "./theme.js";

const fontSize = 13;
const padding = 3;

type Ends = [x: number, y: number, toX: number, toY: number];

/** In pixels, from the bottom or the left. */
function endsOf(rule: Rule, { scales: { x, y }, chartArea: area }: Chart): Ends {
  if ("x" in rule) return [x.getPixelForValue(rule.x), area.bottom, x.getPixelForValue(rule.x), area.top];
  if ("y" in rule) return [area.left, y.getPixelForValue(rule.y), area.right, y.getPixelForValue(rule.y)];
  const [low, high] = [Math.max(x.min, y.min), Math.min(x.max, y.max)];
  return [
    x.getPixelForValue(low),
    y.getPixelForValue(low),
    x.getPixelForValue(high),
    y.getPixelForValue(high),
  ];
}

function drawLine({ ctx }: Chart, [x, y, toX, toY]: Ends): void {
  ctx.lineWidth = 1;
  ctx.setLineDash(dashes.dashed);
  ctx.beginPath();
  ctx.moveTo(x, y);
  ctx.lineTo(toX, toY);
  ctx.stroke();
}

/** On the line's far end, and within the plot. */
function drawLabel({ ctx, chartArea: area }: Chart, [, , x, y]: Ends, { label }: Rule, theme: Theme): void {
  if (label === undefined) return;
  ctx.font = `${fontSize}px ${theme.font}`;
  const [width, height] = [ctx.measureText(label).width + 2 * padding, fontSize + 2 * padding];
  const left = Math.max(area.left, Math.min(x - width / 2, area.right - width));
  const top = Math.max(area.top, Math.min(y - height / 2, area.bottom - height));
  ctx.fillStyle = theme.color("background");
  ctx.fillRect(left, top, width, height);
  ctx.fillStyle = ctx.strokeStyle;
  ctx.textAlign = "left";
  ctx.textBaseline = "middle";
  ctx.fillText(label, left + padding, top + height / 2);
}

interface RulesOptions {
  /** A function, so that Chart.js passes it on as it is. */
  given: () => { rules: readonly Rule[]; theme: Theme };
}

declare module "chart.js" {
  interface PluginOptionsByType<TType> {
    rules: RulesOptions;
  }
}

function drawEach(draw: typeof drawLabel) {
  return (chart: Chart, _: unknown, { given }: RulesOptions): void => {
    const { rules, theme } = given();
    const { ctx, chartArea: area } = chart;
    for (const rule of rules) {
      const ends = endsOf(rule, chart);
      const [, , x, y] = ends;
      if (!(x > area.left - 1 && x < area.right + 1 && y > area.top - 1 && y < area.bottom + 1)) continue;
      ctx.save();
      ctx.strokeStyle = theme.color(rule.ink ?? "muted");
      draw(chart, ends, rule, theme);
      ctx.restore();
    }
  };
}

export const rulesPlugin: Plugin<ChartType, RulesOptions> & { descriptors: object } = {
  id: "rules",
  descriptors: { _scriptable: false },
  /** An axis with no set range grows to hold its rules. */
  afterDataLimits(_chart, { scale }, { given }) {
    const { min, max } = scale.options as { min?: number; max?: number };
    for (const rule of given().rules) {
      const value: number | undefined = Reflect.get(rule, scale.id);
      if (value === undefined || !Number.isFinite(value)) continue;
      if (min === undefined) scale.min = Math.min(scale.min, value);
      if (max === undefined) scale.max = Math.max(scale.max, value);
    }
  },
  beforeDatasetsDraw: drawEach(drawLine),
  afterDatasetsDraw: drawEach(drawLabel),
};
