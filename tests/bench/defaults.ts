// The error rates of the defaults against known truths, as docs/validation.md gives them.
//   npm run bench -- defaults [PART] [DATA SETS]
//   npm run bench -- defaults slabs 'FILE:{"y":"outcome"}' …
import { bandScores, bandShapes } from "./defaults/bands.js";
import { confoundings, treatmentScores } from "./defaults/confounding.js";
import { curveDesigns, curveScores } from "./defaults/curves.js";
import { costOfGaps, gapDesigns, gapScores } from "./defaults/gaps.js";
import {
  filledCoverage,
  needlessQuestions,
  nullGeneScores,
  oddLabelScores,
  sampledNoise,
} from "./defaults/others.js";
import { signalScores } from "./defaults/signals.js";
import { compareSlabs } from "./defaults/slabs.js";

function show(name: string, scores: Record<string, number>): void {
  const figures = Object.entries(scores).map(([score, value]) => `${score} ${value.toFixed(3)}`);
  console.log(`${name}: ${figures.join(", ")}`);
}

const parts: Record<string, (sets: number) => Promise<void>> = {
  async confounding(sets) {
    for (const [name, design] of Object.entries(confoundings))
      show(name, await treatmentScores(design, sets));
    show(
      "randomised, unprotected",
      await treatmentScores(confoundings.randomised, sets, { protectUnpenalized: false }),
    );
  },
  async gaps(sets) {
    for (const design of gapDesigns) {
      for (const missing of ["impute", "median"] as const)
        show(`${design}, ${missing}`, await gapScores(design, sets, { missing }));
    }
  },
  async cost() {
    for (const [n, p, isEvent] of [
      [300, 20, false],
      [300, 20, true],
      [200, 500, false],
      [10_000, 50, false],
      [5000, 30, true],
    ] as const)
      show(`${n} × ${p}, ${isEvent ? "logistic" : "gaussian"}`, { fits: await costOfGaps(n, p, isEvent) });
  },
  async signals(sets) {
    for (const errors of ["equal", "unequal", "unknown"] as const) {
      for (const share of [0.01, 0.1, 0.3, 0.5])
        show(`${share} real, ${errors} errors`, await signalScores(share, errors, sets));
    }
    show("null genes", await nullGeneScores(sets));
  },
  async curves(sets) {
    for (const [name, design] of Object.entries(curveDesigns)) show(name, await curveScores(design, sets));
  },
  async bands(sets) {
    const designs = [
      { rows: 300 },
      { rows: 3000 },
      { rows: 300, isSkewed: true },
      { rows: 1500, family: "logistic" },
      { rows: 400, family: "poisson" },
      { rows: 400, family: "cox" },
    ] as const;
    for (const design of designs) {
      for (const shape of Object.keys(bandShapes))
        show(`${Object.values(design).join(" ")}, ${shape}`, await bandScores({ shape, ...design }, sets));
    }
  },
  async others(sets) {
    for (const odd of [0, 11]) show(`odd label at ${odd}`, await oddLabelScores(odd, sets));
    show("noise under sampling weights", await sampledNoise(sets));
    show("filled values, 40 × 15", await filledCoverage(40, 15, sets));
  },
  async questions() {
    console.log("Questions on 200 clean tables:", await needlessQuestions(200));
  },
};

export async function run([part, ...rest]: string[]): Promise<void> {
  if (part === "slabs") return console.table(await compareSlabs(rest));
  for (const measure of part ? [parts[part]] : Object.values(parts)) await measure(Number(rest[0] ?? 60));
}
