// Two further questions about a regression, each of which takes several more fits.
import * as v from "valibot";
import {
  type Clarity,
  type CrossValidation,
  crossValidate,
  fitRegression,
  type MethodAccuracy,
  type RegressionFit,
} from "../../core.js";
import { FarrierError } from "../../errors.js";
import { option, phrase, verdictOf } from "../../messages.js";
import { count, parseOptions } from "../../options.js";
import type { Control, Warning } from "../../types.js";
import { share } from "../stages.js";
import { listed } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import { beside, columnsOf, percent, rounded } from "./analysis.js";
import { likeliestLabels } from "./classes.js";
import { classLabels } from "./coefficients.js";
import { verdictsOf } from "./findings.js";
import type { RegressionAnalysis } from "./regression.js";
import { spread } from "./rows.js";

export interface FollowUpOptions<Earlier extends RegressionAnalysis> extends Control {
  analysis: Earlier;
}

const analysis = v.custom((value) => Object(value).request, "a result of analyseRegression");

function methodNames({ fit }: RegressionAnalysis): Record<string, string> {
  const { prior, unpenalized } = fit.settings;
  return {
    regression: prior.name,
    lasso: "lasso",
    unpenalized: unpenalized.length > 0 ? "unshrunk columns alone" : "no predictors",
  };
}

function accuracyTable({ methods }: CrossValidation, names: Record<string, string>): OutputColumn[] {
  // Where there is a concordance, `auc` only repeats it.
  const scores = methods.map(({ scores }) =>
    Object.entries(scores).filter(([key]) => key !== "auc" || !("concordance" in scores)),
  );
  const byScore = scores[0].flatMap(([key], k) => {
    const name = key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return columnsOf({
      [name]: scores.map((entries) => entries[k][1].estimate),
      [`${name}_se`]: scores.map((entries) => entries[k][1].se),
    });
  });
  return [
    { name: "method", values: methods.map(({ method }) => names[method]) },
    ...byScore,
    ...columnsOf({
      extra_error: methods.map(({ difference }) => difference?.estimate ?? Number.NaN),
      extra_error_se: methods.map(({ difference }) => difference?.se ?? Number.NaN),
    }),
  ];
}

/**
 * The loss that methods are compared by, in brief for a rival and in full for the model. A concordance is in both,
 * since it can rank the methods differently.
 */
function headline({ scores }: MethodAccuracy): { brief: string; full: string } {
  if ("rmse" in scores) {
    const loss = rounded((scores.deviance ?? scores.rmse).estimate);
    return {
      brief: loss,
      full: `${scores.deviance ? "deviance per row" : "root mean squared error"} ${loss}`,
    };
  }
  const { logLoss, auc, concordance, accuracy } = scores;
  const loss = rounded(logLoss.estimate);
  const familiar = [
    accuracy && `${percent(accuracy.estimate)} in the right class`,
    concordance ? `concordance ${rounded(concordance.estimate)}` : `AUC ${rounded(auc.estimate)}`,
  ];
  const full = [...familiar.filter(Boolean), `log loss ${loss}`].join(", ");
  return { brief: concordance ? full : loss, full };
}

/** A difference counts as clear beyond two of its standard errors. */
function describeAccuracy({ methods }: CrossValidation, names: Record<string, string>): string {
  const [own, ...rivals] = methods;
  const comparisons = rivals.toReversed().map((rival) => {
    const { estimate = 0, se = 0 } = rival.difference ?? {};
    const verdict =
      estimate > 2 * se ? "better than" : estimate < -2 * se ? "worse than" : "about as well as";
    const name = names[rival.method];
    return `${verdict} ${name === "no predictors" ? "a model with" : "the"} ${name} (${headline(rival).brief})`;
  });
  const criterion = "concordance" in own.scores ? ", judged by log loss," : "";
  return `On held-out rows${criterion} this model (${headline(own).full}) predicts ${comparisons.join(", and ")}.`;
}

/**
 * Cross-validates the model, the lasso and the unshrunk columns alone, on the analysis's `fold` if it has one.
 * Medians are found inside each fold.
 */
export async function addAccuracy<Earlier extends RegressionAnalysis>(
  options: FollowUpOptions<Earlier> & { folds?: number },
): Promise<Earlier & { accuracy: CrossValidation }> {
  const [{ folds }, control] = parseOptions({ analysis, folds: v.optional(count) }, options);
  const { request, design, model, tables, summary, warnings } = options.analysis;
  const { keepDraws: _, groups: __, ...settings } = request;
  const missing = model.medians ? "median" : undefined;
  const accuracy = await crossValidate({
    ...settings,
    x: design.x,
    missing,
    folds,
    fold: design.fold,
    ...control,
  });

  const isNews = ({ message }: Warning): boolean =>
    !warnings.some((known) => message.includes(known.message));
  const names = methodNames(options.analysis);
  const { predictions, probabilities } = accuracy.methods[0];
  const { length } = tables.rows[0].values;
  const heldOut = probabilities
    ? likeliestLabels(probabilities, model.encoding?.outcome?.levels ?? [], design.rows, length)
    : spread(predictions, design.rows, length);
  const rows = beside(tables.rows, columnsOf({ held_out: heldOut }));
  return {
    ...options.analysis,
    accuracy,
    summary: [...summary, describeAccuracy(accuracy, names)],
    tables: { ...tables, rows, accuracy: accuracyTable(accuracy, names) },
    warnings: [...warnings, ...accuracy.warnings.filter(isNews)],
  };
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

/** Refits with a third of and three times the expected signals, to show what depends on that guess. */
export async function addSensitivity<Earlier extends RegressionAnalysis>(
  options: FollowUpOptions<Earlier>,
): Promise<Earlier & { sensitivity: RegressionFit[] }> {
  const [, { signal, onProgress }] = parseOptions({ analysis }, options);
  const { request, fit, model, tables, summary } = options.analysis;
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
  const warnings: Warning[] = [...options.analysis.warnings];
  for (const [k, guess] of guesses.entries()) {
    const progress = share(onProgress, k / 2, (k + 1) / 2, `Expecting ${rounded(guess)} signals`);
    const refit = await fitRegression({
      ...request,
      expectedSignals: guess,
      keepDraws: false,
      signal,
      onProgress: progress,
    });
    const said = phrase`Expecting ${rounded(guess)} signals: ${verdictOf(refit.convergence)}`;
    if (!refit.converged) warnings.push({ code: "refit-not-converged", ...said });
    refits.push(refit);
  }

  const sensitivity = [refits[0], fit, refits[1]];
  const labels = ["fewer", "given", "more"];
  const columns = labels.flatMap((label, k) => {
    const { mean, lower, upper } = sensitivity[k].coefficients;
    return columnsOf({ [`mean_${label}`]: mean, [`lower_${label}`]: lower, [`upper_${label}`]: upper });
  });
  return {
    ...options.analysis,
    sensitivity,
    summary: [...summary, describeSensitivity(sensitivity)],
    tables: {
      ...tables,
      sensitivity: [
        ...columnsOf({
          name: fit.coefficients.name,
          class: classLabels(fit, model),
          lfsr: fit.coefficients.lfsr,
        }),
        ...columns,
        ...labels.map((label, k) => ({
          name: `clarity_${label}`,
          values: sensitivity[k].coefficients.clarity,
        })),
      ],
    },
    warnings,
  };
}
