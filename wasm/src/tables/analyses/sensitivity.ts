// Which of a regression's effects depend on its prior.
import { type Clarity, fitRegression, type PriorAlternative, type RegressionFit } from "../../core.js";
import { FarrierError } from "../../errors.js";
import { option, phrase, verdictOf } from "../../messages.js";
import { parseOptions } from "../../options.js";
import type { Warning } from "../../types.js";
import { share } from "../stages.js";
import { listed } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import { columnsOf, rounded } from "./analysis.js";
import { answering } from "./answers.js";
import { classLabels } from "./coefficients.js";
import { verdictsOf } from "./findings.js";
import { analysisOption, type FollowUpOptions } from "./follow-ups.js";
import type { RegressionAnalysis } from "./regression-result.js";

type Effects = Pick<PriorAlternative, "mean" | "lower" | "upper" | "clarity">;

/** The effects under each prior, in columns that end with its label. */
function effectColumns(priors: Record<string, Effects | undefined>): OutputColumn[] {
  const columns = (keys: (keyof Effects)[]): OutputColumn[] =>
    Object.entries(priors).flatMap(([label, effects]) =>
      effects ? keys.map((key) => ({ name: `${key}_${label}`, values: effects[key] })) : [],
    );
  return [...columns(["mean", "lower", "upper"]), ...columns(["clarity"])];
}

function sensitivityTable({ fit, model }: RegressionAnalysis, [fewer, more]: Effects[]): OutputColumn[] {
  const { coefficients: given } = fit;
  return [
    ...columnsOf({ name: given.name, class: classLabels(fit, model), lfsr: given.lfsr }),
    ...effectColumns({ fewer, given, more }),
  ];
}

/** What the fit itself found, if it was asked. Its table starts as that of `addSensitivity` does. */
export function withSensitivity(analysis: RegressionAnalysis): RegressionAnalysis {
  const { sensitivity: found, coefficients } = analysis.fit;
  if (!found) return analysis;
  const [ofTau, [narrower, wider]] = [false, true].map((isSlab) =>
    found.alternatives.filter(({ option }) => (option === "slab") === isSlab),
  );
  const dependent = new Set(found.dependent);
  const sensitivity = [
    ...sensitivityTable(analysis, ofTau),
    ...effectColumns({ narrower, wider }),
    { name: "depends", values: coefficients.name.map((name) => (dependent.has(name) ? "yes" : "no")) },
  ];
  const verdict = { ...verdictOf(found), trusted: dependent.size === 0 };
  return answering(analysis, "trust", [verdict], { sensitivity });
}

/** A borderline effect could go either way by chance, so only a move between clear and unclear is a change. */
function describeSensitivity(fits: RegressionFit[]): string {
  const unshrunk = new Set(fits[0].settings.unpenalized);
  const verdicts = fits.flatMap(verdictsOf).filter(({ name }) => !unshrunk.has(name));
  const ever = (wanted: Clarity) =>
    new Set(verdicts.filter(({ clarity }) => clarity === wanted).map(({ name }) => name));
  const unclear = ever("unclear");
  const changed = [...ever("clear")].filter((name) => unclear.has(name));
  const [fewer, given, more] = fits.map(({ settings }) => rounded(settings.expectedSignals ?? 0));
  const sizes = fits.map(({ effectiveNonzero }) => rounded(effectiveNonzero.mean));
  const finding =
    changed.length === 0
      ? "turns no predictor from clear to unclear, or back"
      : `changes the verdict on ${listed(changed, 10)}, and on no other`;
  return `Expecting ${fewer} or ${more} signals in place of ${given} ${finding}. The effective number of non-zero coefficients becomes ${sizes[0]} or ${sizes[2]}.`;
}

/**
 * Refits with a third of and three times the expected signals, to show what depends on that guess. The option
 * `sensitivity` of `analyseRegression` is quicker, and varies the slab too.
 */
export async function addSensitivity<Earlier extends RegressionAnalysis>(
  options: FollowUpOptions<Earlier>,
): Promise<Earlier & { sensitivity: RegressionFit[] }> {
  const [, { signal, onProgress }] = parseOptions({ analysis: analysisOption }, options);
  const { analysis } = options;
  const { request, fit, model } = analysis;
  const { expectedSignals, unpenalized } = fit.settings;
  if (expectedSignals === undefined) {
    throw new FarrierError(
      "invalid-option",
      phrase`Only a fit that was set by ${option("expectedSignals")} can be refitted with others.`,
    );
  }
  // Fewer than all of the shrunk columns must be expected to matter.
  const shrunk = model.names.length - unpenalized.length;
  const guesses = [
    expectedSignals / 3,
    Math.min(3 * expectedSignals, Math.max(0.9 * shrunk, (expectedSignals + shrunk) / 2)),
  ];

  const refits: RegressionFit[] = [];
  const warnings: Warning[] = [...analysis.warnings];
  for (const [k, guess] of guesses.entries()) {
    const progress = share(onProgress, k / 2, (k + 1) / 2, `Expecting ${rounded(guess)} signals`);
    const refit = await fitRegression({
      ...request,
      expectedSignals: guess,
      keepDraws: false,
      loo: false,
      sensitivity: false,
      signal,
      onProgress: progress,
    });
    const said = phrase`Expecting ${rounded(guess)} signals: ${verdictOf(refit.convergence)}`;
    if (!refit.converged) warnings.push({ code: "refit-not-converged", ...said });
    refits.push(refit);
  }

  const sensitivity = [refits[0], fit, refits[1]];
  const table = sensitivityTable(
    analysis,
    refits.map(({ coefficients }) => coefficients),
  );
  const sentences = [describeSensitivity(sensitivity)];
  return { ...answering(analysis, "trust", sentences, { sensitivity: table }), sensitivity, warnings };
}
