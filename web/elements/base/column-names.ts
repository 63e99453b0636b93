// What columns' names say of their parts. These are first guesses, which a form shows to be changed.

/** "SampleID" and "sample_id" are both "sample id". */
const wordsOf = (name: string): string =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, " ")
    .trim()
    .toLowerCase();

const naming =
  (pattern: RegExp) =>
  (name: string): boolean =>
    pattern.test(wordsOf(name));

/** The first of `names` to pass the earliest test that any passes. */
function best(names: readonly string[], ...tests: ((name: string) => boolean)[]): string | undefined {
  return tests.reduce<string | undefined>((found, test) => found ?? names.find(test), undefined);
}

export const namesAnId = naming(
  /(^| )([fie]?id|identifier)$|^id |^(row|index|subject|patient|sample|participant|record|gene|rs) ?(id|no|num|number)?$/,
);
/** These may rise by ones, and are measurements all the same. */
export const namesASequence = naming(
  /(^| )(x|t|time|trend|date|year|yr|month|week|day|hour|minute|period|age|dose|rank)s?( |$)/,
);

const errorNames = {
  se: naming(/^(lfc ?)?s ?e ?m?$|std ?err|standard ?error|( |^)se( |$)|^sebeta$/),
  lower: naming(/^(l95|lcl|lci|ci ?l)$|(^| )low(er)?($|[ \d])/),
  upper: naming(/^(u95|ucl|uci|ci ?[ur])$|(^| )(upper|high)($|[ \d])/),
  statistic: naming(/^([tz] ?(stat|statistic|val|value|score)?s?|stat|statistic)$/),
  p: naming(/^p( ?val(ue)?)?$/),
};
export type ErrorColumns = Partial<Record<keyof typeof errorNames, string>>;

/** A z or t statistic, whose standard error is 1. */
export const namesAStatistic = errorNames.statistic;
const namesAnEffect = naming(/estimate|effect|beta|coef|lift|log ?2? ?(f(old|c)|[ho]r|odds)|^[by]$/);
export const namesARatio = naming(/^(a?or|a?hr|i?rr|(odds|hazard|risk|rate) ?ratio)$/);
const namesAnAllele = naming(/freq|frq|(^| )([em]?af|allele)$/);
const namesAPlaceOrSize = naming(
  /(^| )(pos|position|genpos|bp|location|chr|chrom|chromosome|cm|start|end|n|neff|obs|count|info|df|year|p|q|padj|fdr)( |$)/,
);

/** The column of estimates, among columns of numbers. */
export function guessEstimates(names: readonly string[]): string | undefined {
  const { se, lower, upper, p } = errorNames;
  const isOther = (name: string) => [se, lower, upper, p, namesAnAllele, namesAnId].some((is) => is(name));
  const candidates = names.filter((name) => !isOther(name));
  const likely = candidates.filter((name) => !namesAPlaceOrSize(name));
  return (
    best(likely, namesAnEffect, namesARatio, namesAStatistic) ??
    best(candidates, namesAnEffect) ??
    likely[0] ??
    candidates[0]
  );
}

/** The columns that may give the errors of `y`. A statistic needs none, and only an effect has one beside it. */
export function guessErrors(names: readonly string[], y: string): ErrorColumns {
  if (namesAStatistic(y)) return {};
  const others = names.filter((name) => name !== y);
  if (!namesAnEffect(y) && !namesARatio(y)) return { se: others.find(errorNames.se) };
  return Object.fromEntries(Object.entries(errorNames).map(([key, is]) => [key, others.find(is)]));
}

export const namesAStatus = naming(
  /^((os|pfs|dfs|rfs|vital|survival|death|event) )?(status|event|cens|censored)$|^(dead|death|died|deceased)$/,
);
export const namesATime = naming(
  /(^| )(time|surv|survival|futime|follow ?up|duration|days|weeks|months|years)( |$)/,
);
export const namesACount = naming(
  /(^| )(counts?|visits|events|cases|admissions|claims)$|^(n|num|number)( of)? ./,
);
export const namesAGrade = naming(/(^| )(grade|stage|rating|severity)( |$)/);
export const namesAClass = naming(/(^| )(class|(sub)?type|group|category|species|label)( |$)/);

export function guessOutcome(names: readonly string[]): string | undefined {
  return best(names, naming(/^(y|outcome|response|target)$/), naming(/^(class|diagnosis|phenotype)$/));
}
