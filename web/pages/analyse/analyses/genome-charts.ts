// Charts along the genome.
import type { Scale, ScaleOptions, TooltipItem } from "chart.js";
import type { SummaryAnalysis, SummaryVariants } from "farrier";
import { formatNumber, formatPercent } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import type { Axis, Numbers, PlotSpec, PointSeries } from "../../../charts/spec.js";
import { extent } from "../../../charts/thin.js";
import type { Figure } from "./kind.js";

interface Chromosome {
  name: string;
  /** Its first variant, and the one after its last. */
  start: number;
  end: number;
}

interface Genome {
  /** Each variant's place on the axis. */
  x: Float64Array;
  chromosomes: Chromosome[];
  axis: Axis;
}

/** Lays the chromosomes end to end. One alone keeps its own positions, and variants with none keep their order. */
export function layOutGenome({ id, chromosome, position }: SummaryVariants): Genome {
  const chromosomes: Chromosome[] = [];
  for (let j = 0; j < id.length; j++) {
    const name = chromosome?.[j] ?? "";
    if (chromosomes.at(-1)?.name !== name) chromosomes.push({ name, start: j, end: j });
    chromosomes[chromosomes.length - 1].end++;
  }
  const known = position?.every(Number.isFinite) ? position : undefined;
  const x = known?.map((bases) => bases / 1e6) ?? new Float64Array(id.length).map((_, j) => j + 1);
  if (chromosomes.length === 1) {
    const [{ name }] = chromosomes;
    return {
      x,
      chromosomes,
      axis: { label: known ? `Position${name && ` on chromosome ${name}`} (Mb)` : "Variant, in order" },
    };
  }
  const spans = chromosomes.map(({ start, end }) => extent(x.subarray(start, end)));
  const gap = 0.005 * spans.reduce((sum, [low, high]) => sum + high - low, 0) || 1;
  let offset = gap;
  for (const [k, { start, end }] of chromosomes.entries()) {
    for (let j = start; j < end; j++) x[j] += offset - spans[k][0];
    offset += spans[k][1] - spans[k][0] + gap;
  }
  return { x, chromosomes, axis: { label: "Chromosome", min: 0, max: offset } };
}

const [across, down] = [280, 48];

/** The most extreme variant in each cell of a grid about as fine as a dot, so that the picture is that of them all. */
export function worthDrawing(x: Numbers, y: Numbers): number[] {
  const [[left, right], [bottom, top]] = [extent(x), extent(y)];
  const [perColumn, perRow] = [(across - 1) / (right - left || 1), (down - 1) / (top - bottom || 1)];
  const cells = new Int32Array(across * down).fill(-1);
  for (let j = 0; j < y.length; j++) {
    const cell = Math.round((x[j] - left) * perColumn) * down + Math.round((y[j] - bottom) * perRow);
    if (cells[cell] < 0 || Math.abs(y[j]) > Math.abs(y[cells[cell]])) cells[cell] = j;
  }
  return [...cells.filter((j) => j >= 0).sort()];
}

type Marks = Omit<PointSeries, "kind" | "x" | "y"> & { variants: number[] };
type Frame = Pick<PlotSpec, "title" | "note" | "y" | "rules">;

/** A tooltip names the variant, and several chromosomes take the place of the axis's numbers. */
function variantsPlot(
  frame: Frame,
  { x, axis, chromosomes }: Genome,
  values: Numbers,
  marks: Marks[],
  ids: string[],
): Plot {
  const shown = marks.filter(({ variants }) => variants.length > 0);
  const series = shown.map(
    ({ variants, ...style }): PointSeries => ({
      ...style,
      kind: "points",
      most: Infinity,
      x: variants.map((j) => x[j]),
      y: variants.map((j) => values[j]),
    }),
  );
  const base = plot({ ...frame, x: axis, series, wide: true, height: 260 });
  const label = ({ datasetIndex, dataIndex }: TooltipItem<"scatter">): string => {
    const j = shown[datasetIndex].variants[dataIndex];
    return `${ids[j]}: ${formatNumber(values[j])}`;
  };
  const names = new Map(chromosomes.map(({ name, start, end }) => [(x[start] + x[end - 1]) / 2, name]));
  return {
    ...base,
    config(theme) {
      const config = base.config(theme);
      Object.assign(config.options?.plugins?.tooltip?.callbacks ?? {}, { label });
      if (chromosomes.length === 1) return config;
      const scale = config.options?.scales?.x as ScaleOptions<"linear">;
      Object.assign(scale, {
        grid: { ...scale.grid, drawOnChartArea: false },
        ticks: {
          ...scale.ticks,
          maxTicksLimit: undefined,
          autoSkipPadding: 2,
          callback: (value: number) => names.get(value),
        },
        afterBuildTicks(built: Scale) {
          built.ticks = [...names.keys()].map((value) => ({ value }));
        },
      });
      return config;
    },
  };
}

function alongGenome(
  frame: Frame,
  { fit, variants }: SummaryAnalysis,
  genome: Genome,
  values: Numbers,
): Plot {
  const { x, chromosomes } = genome;
  const thinned = (among: number[]): number[] => {
    if (among.length <= across) return among;
    return worthDrawing(
      among.map((j) => x[j]),
      among.map((j) => values[j]),
    ).map((k) => among[k]);
  };
  const drawn = worthDrawing(x, values);
  const everyOther = (parity: number): number[] =>
    chromosomes.flatMap(({ start, end }, k) =>
      k % 2 === parity ? drawn.filter((j) => j >= start && j < end) : [],
    );
  const marks: Marks[] = [
    {
      ink: "truth",
      label: "Set aside: contradicts its neighbours",
      radius: 3.5,
      variants: thinned([...fit.correlations.contradicted]),
    },
    {
      ink: "laplace",
      label: "In a credible set",
      radius: 3,
      variants: thinned(fit.credibleSets.flatMap(({ columns }) => columns)),
    },
    { ink: "horseshoe", label: "", radius: 2, variants: everyOther(0) },
    { ink: "observed", label: "", radius: 2, variants: everyOther(1) },
  ];
  return variantsPlot(frame, genome, values, marks, variants.id);
}

/** The size of a z-score whose two-sided p-value is 5 × 10⁻⁸, the field's convention. */
const genomeWideZ = 5.451;
const chance = { label: "Chance of being a signal", min: 0, max: 1.04 };

export function genomePlots(analysis: SummaryAnalysis): Figure[] {
  const { z, probability, mean } = analysis.fit.coefficients;
  const genome = layOutGenome(analysis.variants);
  const along = (frame: Frame, values: Numbers) => alongGenome(frame, analysis, genome, values);
  const study = {
    title: "The study, one variant at a time",
    note: "A signal raises every variant that is correlated with it. Above the line, p is under 5 × 10⁻⁸.",
    y: { label: "Size of the z-score", min: 0 },
    rules: [{ y: genomeWideZ }],
  };
  const note = "With its neighbours allowed for, a peak narrows to the variants that could be its cause.";
  const views = {
    "Chance of a signal": along(
      { title: "The fit: each variant’s chance of being a signal", note, y: chance },
      probability,
    ),
    Effect: along(
      { title: "The fit: each variant’s effect", note, y: { label: "Effect, in standard deviations" } },
      mean,
    ),
  };
  return [along(study, z.map(Math.abs)), { choice: "The fit", views }];
}

const [shownSets, flank] = [6, 40];

/** The surroundings of the strongest credible sets, each of which is one dot's width of a genome. */
export function setPlots({ fit, variants }: SummaryAnalysis): Figure[] {
  const { z, probability } = fit.coefficients;
  const strongest = fit.credibleSets
    .map((set, k) => ({ ...set, number: k + 1, strength: Math.abs(z[set.columns[0]]) }))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, shownSets);
  const views = strongest.map(({ columns, names, number, coverage }): [string, Plot] => {
    const [first, last] = extent(columns);
    const { chromosome, position, id } = variants;
    const around = Array.from({ length: last - first + 1 + 2 * flank }, (_, k) => first - flank + k).filter(
      (j) => j >= 0 && j < id.length && chromosome?.[j] === chromosome?.[first],
    );
    const [start, end] = [around[0], around[around.length - 1] + 1];
    const region = {
      id: id.slice(start, end),
      chromosome: chromosome?.slice(start, end),
      position: position?.slice(start, end),
    };
    const placesOf = (isMember: boolean) =>
      [...around.keys()].filter((k) => columns.includes(around[k]) === isMember);
    const frame = {
      title: `Credible set ${number}, led by ${names[0]}`,
      note: `${columns.length === 1 ? "Its one variant is" : `At least one of its ${columns.length} variants is`} a signal with a chance of ${formatPercent(coverage)}.`,
      y: chance,
    };
    const marks: Marks[] = [
      { ink: "laplace", label: "In this set", radius: 4, variants: placesOf(true) },
      { ink: "observed", label: "Neighbours", variants: placesOf(false) },
    ];
    return [
      `Set ${number}`,
      variantsPlot(frame, layOutGenome(region), probability.subarray(start, end), marks, region.id),
    ];
  });
  return views.length > 0
    ? [{ choice: "The strongest credible sets", views: Object.fromEntries(views) }]
    : [];
}
