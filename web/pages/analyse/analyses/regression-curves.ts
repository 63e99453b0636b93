// A chart of each curve of a regression, with its band.
import type { RegressionAnalysis } from "farrier";
import { formatPercent } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import { type Figure, recordsOf, type TableRecord } from "./kind.js";
import { effectAxis } from "./regression-effects.js";

const mostDrawnAtOnce = 6;

const titleOf = ({ predictor, class: ofClass }: TableRecord): string =>
  ofClass === undefined ? `${predictor}` : `${predictor}, for ${ofClass}`;

function curvePlot(analysis: RegressionAnalysis, curve: TableRecord, points: TableRecord[]): Plot {
  const { prior, level } = analysis.fit.settings;
  const [x, y, lower, upper] = ["value", "mean", "lower", "upper"].map((name) =>
    points.map((point) => Number(point[name])),
  );
  const verdict =
    curve.bends === "yes"
      ? "It bends"
      : curve.matters === "yes"
        ? "It has no clear bend"
        : "It has no clear effect";
  return plot({
    title: `The curve of ${titleOf(curve)}`,
    note: `${verdict}. The curve is drawn about its average, with a ${formatPercent(level)} band.`,
    x: { label: `${curve.predictor}` },
    y: { label: effectAxis(analysis) },
    series: [
      {
        kind: "line",
        ink: curve.matters === "yes" ? prior.name : "observed",
        dash: "solid",
        label: "",
        x,
        y,
        lower,
        upper,
      },
    ],
    rules: [{ y: 0 }],
    height: 260,
  });
}

/** Those that bend come first, and then any others that matter. Of many, the rest share one place. */
export function curveFigures(analysis: RegressionAnalysis): Figure[] {
  const points = new Map<string, TableRecord[]>();
  for (const point of recordsOf(analysis.tables.smooths))
    points.set(titleOf(point), [...(points.get(titleOf(point)) ?? []), point]);
  const interest = ({ bends, matters }: TableRecord): number =>
    Number(bends === "yes") + Number(matters === "yes");
  const curves = recordsOf(analysis.tables.curves).sort((a, b) => interest(b) - interest(a));
  const plots = curves.map((curve) => curvePlot(analysis, curve, points.get(titleOf(curve)) ?? []));
  if (plots.length <= mostDrawnAtOnce) return plots;
  const apart = Math.max(mostDrawnAtOnce - 1, curves.filter(interest).length);
  const views = Object.fromEntries(
    curves.map((curve, k) => [titleOf(curve), plots[k]] as const).slice(apart),
  );
  return [...plots.slice(0, apart), ...(apart < plots.length ? [{ choice: "Other curves", views }] : [])];
}
