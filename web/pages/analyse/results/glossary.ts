import type { ResultTable } from "../analyses/kind.js";

const meanings = new Map(
  Object.entries({
    lfsr: "the chance that the sign is wrong",
    unshrunk: "the coefficient with no prior, as an ordinary regression gives it",
    unshrunk_ratio: "the ratio with no prior",
    baseline: "the outcome before the change, averaged over the rows",
    matters: "whether the curve clearly differs from a flat line",
    bends: "whether it clearly differs from a straight one",
    rise: "how much higher the curve is at highest_at than at lowest_at",
    ratio_lower: "with ratio_upper, the interval of the ratio",
    ratio_per_sd: "the ratio for one standard deviation of the column, with its interval",
    stands_out: "whether the label differs from the rest once odder ones are set aside",
    coverage: "the chance that the set holds a signal",
    purity: "the weakest correlation within the set",
    difference_se:
      "the standard error of difference, which is how much worse the list’s score is than that of all the predictors",
    agreement: "the share of folds whose own list has this predictor",
    expected: "the mean count in data simulated from the fit, 95% of which lie from lower to upper",
    mean_fewer: "with fewer signals expected, and mean_more with more",
    mean_narrower: "with half the slab, and mean_wider with twice",
    depends: "whether the effect changes with the prior",
    elpd: "the summed log density of each row, predicted from the others; higher is better",
    pareto_k: "the row’s influence; up to 0.7, its leave-one-out estimate is reliable",
    brier: "the mean squared error of the probabilities",
    calibration_slope: "1 is ideal, and less means that the predictions are too extreme",
    shrinkage: "0 leaves the estimate as it is, and 1 pulls it all the way in",
    mcse: "the sampling error of the mean",
    rhat: "under 1.01 if the chains agree",
    ess_bulk: "the effective number of draws",
    log_bayes_factor: "the evidence against the best prior; below −2.3 is strong",
    log_bayes_factor_over_none: "the evidence against no effects at all; above 2.3 is strong",
    rmse: "root mean squared error",
    r2: "the share of variance explained",
    log_loss: "lower is better",
    auc: "0.5 is chance, and 1 is perfect",
    concordance: "the share of pairs of rows put in the right order; 0.5 is chance",
    deviance: "per row; lower is better",
    extra_error: "how much larger the error is than in the first row",
    weight: "the effect of one copy of the effect allele, with the other variants allowed for",
    credible_set: "the number of the set that the variant is in",
    taper: "how many variants apart a correlation is cut to 37% of itself",
    expected_z: "what the neighbours of a z-score that was set aside imply",
    held_out: "predicted by a fit that did not see the row",
    predictive_lower: "with predictive_upper, the interval for a new observation",
  }),
);

/** What the table's less obvious columns mean. */
export function glossary({ columns }: ResultTable): string {
  const hasRatios = columns.some(({ name }) => name === "ratio_lower");
  const clarity = `whether the ${hasRatios ? "ratio’s interval excludes 1" : "interval excludes 0"}`;
  return columns
    .flatMap(({ name }) => {
      const meaning = name === "clarity" ? clarity : meanings.get(name);
      return meaning ? [`${name}: ${meaning}.`] : [];
    })
    .join(" ");
}
