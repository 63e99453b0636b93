import {
  analyseMeans,
  type Control,
  columnNamed,
  estimationError,
  fitMeans,
  phrase,
  simulateMeans,
} from "farrier";
import { choiceSetting, numberSetting, seedSetting, type ValuesOf } from "../base/settings.js";
import { control as named, refusal } from "../base/wording.js";
import type { ComparisonView } from "./comparison.js";
import { fitBoth, priorPair } from "./contest.js";
import { fileView, simulationView } from "./means-views.js";
import type { OwnData } from "./own-data.js";

const counts = { min: 0, max: 1_000_000, integer: true };
const sizes = { min: -1e6, max: 1e6 };

/** The defaults are the design of Figure 3 in Carvalho, Polson and Scott (2009). */
export const settings = {
  ...priorPair,
  sigma: choiceSetting({
    label: "Noise level",
    choices: { estimated: "Estimated", known: "Known" },
    default: "estimated",
  }),
  noise: numberSetting({ label: "Noise, σ", default: 1, min: 1e-6, max: 1e6, slider: [0.2, 4, 0.1] }),
  seed: seedSetting(),
  means: numberSetting({ label: "Means", default: 1000, ...counts, min: 2 }),
  signals: numberSetting({ label: "Large signals", default: 10, ...counts, slider: [0, 100, 1] }),
  signalSize: numberSetting({ label: "Signal size", default: 10, ...sizes, slider: [0, 20, 0.5] }),
  weakSignals: numberSetting({ label: "Small signals", default: 90, ...counts, slider: [0, 400, 5] }),
  weakSize: numberSetting({ label: "Small signals’ size", default: 2, ...sizes }),
  replicates: numberSetting({ label: "Replicates", default: 2, min: 1, max: 20, integer: true }),
};

export type Values = ValuesOf<typeof settings>;

export async function compareOnSimulation(
  values: Values,
  control: Required<Control>,
): Promise<ComparisonView> {
  const { means: n, replicates, noise, seed } = values;
  const total = values.signals + values.weakSignals;
  if (total > n) {
    throw refusal(
      phrase`${named("signals")} and ${named("weakSignals")} add up to ${total}, but ${named("means")} is only ${n}.`,
    );
  }
  const { signal } = control;
  const signals = [
    { count: values.signals, size: values.signalSize },
    { count: values.weakSignals, size: values.weakSize },
  ];
  const data = await simulateMeans({ n, signals, replicates, sigma: noise, seed, signal });
  const se = values.sigma === "known" ? noise : undefined;
  const fits = await fitBoth(values, control, (options) => fitMeans({ ...options, y: data.y, se }));
  const [unshrunk, ...errors] = await Promise.all(
    [data.observed, ...fits.map(({ fit }) => fit.mean)].map((estimate) =>
      estimationError({ estimate, truth: data.theta, signal }),
    ),
  );
  return simulationView(data, fits, errors, unshrunk);
}

export async function compareOnFile(
  own: OwnData,
  values: Values,
  control: Required<Control>,
): Promise<ComparisonView> {
  const { table, y, se, answers } = own;
  const analyses = await fitBoth(values, control, (options) =>
    analyseMeans({ ...options, ...answers, table, y, se, compare: [] }),
  );
  return fileView(own, columnNamed(table, y).values, analyses);
}
