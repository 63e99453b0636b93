// A regression's answer, in words.
import type { Clarity, RegressionFit } from "../../core.js";
import { counted, listed, quoted } from "../table.js";
import { percent, rounded } from "./analysis.js";
import { familyFacts } from "./families.js";
import type { Outcome } from "./outcome.js";
import type { Roles } from "./roles.js";

const clarities: Clarity[] = ["clear", "borderline", "unclear"];

interface Verdict {
  name: string;
  clarity: Clarity;
  /** The coefficient that it rests on. */
  term: number;
}

/** One for each predictor, the surest first. Under `multinomial`, it is that of the predictor's surest class. */
export function verdictsOf({ coefficients }: RegressionFit): Verdict[] {
  const { name, mean, sd, clarity } = coefficients;
  const strength = (j: number): number => Math.abs(mean[j]) / sd[j] || 0;
  const rank = (j: number): number => clarities.indexOf(clarity[j]);
  const verdicts = new Map<string, Verdict>();
  for (const j of [...name.keys()].sort((a, b) => rank(a) - rank(b) || strength(b) - strength(a))) {
    if (!verdicts.has(name[j])) verdicts.set(name[j], { name: name[j], clarity: clarity[j], term: j });
  }
  return [...verdicts.values()];
}

const namesThatAre = (wanted: Clarity, verdicts: readonly Verdict[]): string[] =>
  verdicts.filter(({ clarity }) => clarity === wanted).map(({ name }) => name);

function targetOf({ family, variable, coding }: Outcome, { trials, exposure }: Roles): string {
  const name = quoted(variable.name);
  if (coding) {
    return `the ${familyFacts[family].ratio} that ${quoted(coding.column)} is ${quoted(coding.event)}`;
  }
  if (trials) return `the odds of ${name} out of ${quoted(trials.name)}`;
  if (exposure) return `the rate of ${name} per unit of ${quoted(exposure.name)}`;
  if (family === "ordinal") return `the odds of a higher grade of ${name}`;
  return familyFacts[family].outcome === "count" ? `the count ${name}` : name;
}

function describePredictors(fit: RegressionFit, verdicts: Verdict[], target: string, data: string): string[] {
  const unshrunk = new Set(fit.settings.unpenalized);
  const [shrunk, others] = [false, true].map((is) =>
    verdicts.filter(({ name }) => unshrunk.has(name) === is),
  );
  const isMixed = shrunk.length > 0 && others.length > 0;
  const main = shrunk.length > 0 ? shrunk : others;
  const clear = namesThatAre("clear", main);
  const among = counted(main.length, isMixed ? "shrunk predictor" : "predictor");
  const criterion = `(a ${percent(fit.settings.level)} interval that excludes 0, from ${data})`;
  const sentences = [
    clear.length === 0
      ? `No single one of ${among} has a clear association with ${target} ${criterion}.`
      : `${clear.length} of ${among} ${clear.length === 1 ? "has" : "have"} a clear association with ${target} ${criterion}: ${listed(clear, 10)}.`,
  ];
  const alsoClear = isMixed ? namesThatAre("clear", others) : [];
  if (alsoClear.length > 0) sentences.push(`Of those not shrunk, it is clear for ${listed(alsoClear, 10)}.`);
  const borderline = namesThatAre("borderline", verdicts);
  if (borderline.length > 0) {
    sentences.push(
      `Borderline, with an interval that ends so near 0 that another seed could put it on either side: ${listed(borderline, 10)}.`,
    );
  }
  return sentences;
}

function describeGroups({ groups }: RegressionFit): string | undefined {
  const counts = (["clear", "borderline"] as const).flatMap((wanted) => {
    const leaders = groups.filter(({ clarity }) => clarity === wanted).map(({ names }) => names[0]);
    return leaders.length > 0 ? [`${wanted} in ${leaders.length}, led by ${listed(leaders)}`] : [];
  });
  if (counts.length === 0) return undefined;
  return `Correlated predictors share their effect. Of ${counted(groups.length, "such group")}, the joint effect is ${counts.join("; and ")}.`;
}

function describeSets({ credibleSets, settings }: RegressionFit): string | undefined {
  const { length } = credibleSets;
  if (length === 0) return undefined;
  const sets = credibleSets
    .slice(0, 10)
    .map(({ names }) =>
      names.length > 2
        ? `${quoted(names[0])} or one of ${counted(names.length - 1, "other")}`
        : names.map(quoted).join(" or "),
    );
  return `${counted(length, "distinct signal")} can be placed in a ${percent(settings.level)} credible set${length > 1 ? " each" : ""}: ${sets.join("; ")}${length > 10 ? `; and ${length - 10} more` : ""}.`;
}

const withInterval = (median: number, lower: number, upper: number): string =>
  `${rounded(median)} (${rounded(lower)} to ${rounded(upper)})`;

function describeSurest({ coefficients, settings }: RegressionFit, surest: Verdict): string | undefined {
  const kind = familyFacts[settings.family].ratio;
  if (!kind || !coefficients.ratio || surest.clarity !== "clear") return undefined;
  const { median, lower, upper } = coefficients.ratio;
  const { name, term } = surest;
  // A ratio per small unit, such as 1.0004, has its digits after the 1.
  const digits = Math.min(12, 2 + Math.max(1, Math.ceil(-Math.log10(upper[term] - lower[term]))));
  const [middle, low, high] = [median, lower, upper].map((all) => Number(all[term].toPrecision(digits)));
  return `The clearest predictor is ${quoted(name)}, whose ${kind} ratio is ${middle} (${low} to ${high}).`;
}

function describeOutcome({ family, variable, coding }: Outcome, { dispersion }: RegressionFit) {
  const { levels = [] } = variable;
  if (family === "ordinal") return `The grades, from the lowest, are ${listed(levels, 10)}.`;
  if (family === "multinomial") {
    return `Each of the classes ${listed(levels)} has its own coefficients. The difference between two is a log odds ratio.`;
  }
  if (family === "cox" && coding?.others.length)
    return `Rows with ${listed(coding.others)} count as censored.`;
  return (
    dispersion &&
    `The dispersion θ is ${withInterval(dispersion.median, dispersion.lower, dispersion.upper)}, where a count of mean μ has variance μ + μ²/θ.`
  );
}

function describeClusters({ clusters }: RegressionFit, { cluster }: Roles): string | undefined {
  if (!clusters || !cluster) return undefined;
  const { median, lower, upper } = clusters.sd;
  return `The intercepts of the ${counted(clusters.name.length, "cluster")} of ${quoted(cluster.name)} have a standard deviation of ${withInterval(median, lower, upper)}.`;
}

export function describeRegression(fit: RegressionFit, outcome: Outcome, roles: Roles): string[] {
  const verdicts = verdictsOf(fit);
  const events = outcome.status?.reduce((sum, status) => sum + status);
  const data = [
    counted(outcome.y.length, "row"),
    events !== undefined && `with ${counted(events, "event")}`,
    roles.weights && `weighted by ${quoted(roles.weights.name)}`,
  ];
  const hasNoise = familyFacts[outcome.family].outcome === "measurement";
  const noise = hasNoise ? `The noise level is about ${rounded(fit.sigma.median)}. ` : "";
  return [
    ...describePredictors(fit, verdicts, targetOf(outcome, roles), data.filter(Boolean).join(" ")),
    describeSurest(fit, verdicts[0]),
    describeGroups(fit),
    describeSets(fit),
    describeOutcome(outcome, fit),
    describeClusters(fit, roles),
    `${noise}The effective number of non-zero coefficients, to which every predictor adds a little, is ${rounded(fit.effectiveNonzero.mean)}.`,
  ].filter((sentence) => sentence !== undefined);
}
