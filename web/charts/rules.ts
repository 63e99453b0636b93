// Dashed lines of reference. The annotation plugin for Chart.js would add 13 kB to every page's download.
import type { Chart, ChartType, Plugin } from "chart.js";
import { dashes } from "./datasets.js";
import type { Rule } from "./spec.js";
import type { Theme } from "./theme.js";

const fontSize = 13;
const padding = 3;
const height = fontSize + 2 * padding;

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

export interface Box {
  left: number;
  top: number;
  width: number;
}

/** The space above a plot, which holds the labels of its vertical rules so that they hide no curve. */
export const headroomFor = (rules: readonly Rule[]): number =>
  rules.some((rule) => "x" in rule && rule.label) ? height : 4;

/** Moves a label sideways until it is clear of the others: to the right if it then ends before `limit`. */
export function clearOf(others: readonly Box[], box: Box, limit: number): Box {
  const inRow = others.filter(({ top }) => Math.abs(top - box.top) < height);
  if (!inRow.some(({ left, width }) => left < box.left + box.width && box.left < left + width)) return box;
  const after = Math.max(...inRow.map(({ left, width }) => left + width));
  const before = Math.min(...inRow.map(({ left }) => left)) - box.width;
  return { ...box, left: after + box.width <= limit ? after : before };
}

/** At the line's far end. */
function drawLabel(
  { ctx, chartArea: area }: Chart,
  [, , x, y]: Ends,
  rule: Rule,
  theme: Theme,
  taken: Box[],
): void {
  const { label } = rule;
  if (label === undefined) return;
  ctx.font = `${fontSize}px ${theme.font}`;
  const width = ctx.measureText(label).width + 2 * padding;
  const wanted = {
    left: Math.max(area.left, Math.min(x - width / 2, area.right - width)),
    top: "x" in rule ? area.top - height : Math.max(area.top, Math.min(y - height / 2, area.bottom - height)),
    width,
  };
  const { left, top } = clearOf(taken, wanted, area.right);
  taken.push({ left, top, width });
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
    const taken: Box[] = [];
    for (const rule of rules) {
      const ends = endsOf(rule, chart);
      const [, , x, y] = ends;
      if (!(x > area.left - 1 && x < area.right + 1 && y > area.top - 1 && y < area.bottom + 1)) continue;
      ctx.save();
      ctx.strokeStyle = theme.color(rule.ink ?? "muted");
      draw(chart, ends, rule, theme, taken);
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
