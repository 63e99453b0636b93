// Signs, in a table's names and labels, that the model is not the one that was meant.
import { option, phrase } from "../../messages.js";
import type { Warning } from "../../types.js";
import { type Column, fold, quoted, type Table } from "../table.js";
import { familyFacts } from "./families.js";
import type { Outcome } from "./outcome.js";

const words = (text: string): string =>
  fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

const absence =
  /^(controls?|ctrl|ctl|healthy|normal|benign|unaffected|negative|neg|absent|none|no|false|never|alive|living|survived|survivor|censored|wild ?type|wt|placebo|untreated)$/;
const presence =
  /^(cases?|diseased?|dead|died|death|deceased|affected|event|cancer|tumou?r|malignant|positive|yes|true)$/;

/** Whether `event` reads as the lack of `other`: control and case, alive and relapse, non-responder and responder. */
function isOpposite(event: string, other: string): boolean {
  const [chosen, rest] = [event, other].map(words);
  if (absence.test(rest) || presence.test(chosen)) return false;
  const negates = new RegExp(`^(no|non|not|un|without) ?${rest}$|^${rest} free$`).test(chosen);
  return absence.test(chosen) || negates || presence.test(rest);
}

/** For an event that was chosen by default. */
export function reversedEventWarnings({ coding, status }: Outcome): Warning[] {
  if (coding?.others.length !== 1) return [];
  const { column, event, others } = coding;
  // Clinical data sets often mark the censored rows with 1, in a column named for that.
  const marksCensoring = status && /^(is )?(cnsr|censor|censored|censoring)$/.test(words(column));
  const isReversed = marksCensoring ? /^(1|true|yes|y)$/i.test(event) : isOpposite(event, others[0]);
  if (!isReversed) return [];
  const harm = status ? "events and censored times are swapped" : "every effect has the opposite sign";
  return [
    {
      code: "event-looks-reversed",
      ...phrase`The event is ${quoted(event)} in ${quoted(column)}, only because it sorts last. If you meant ${quoted(others[0])}, ${harm}. Set ${option("event")} to the one that you mean.`,
    },
  ];
}

/** Either class's coefficient can carry the whole effect, so that neither is clear. */
export function twoClassWarnings({ family, variable }: Outcome): Warning[] {
  if (family !== "multinomial" || variable.levels?.length !== 2) return [];
  return [
    {
      code: "two-classes",
      ...phrase`${quoted(variable.name)} has only two classes, whose coefficients share each effect and hide it. Use the ${option("family")} logistic.`,
    },
  ];
}

const timeName = /time|surv|follow ?up|duration|\b(days?|weeks?|months?|years?|os|pfs|dfs|rfs|tte)\b/;
const statusName =
  /^((os|pfs|dfs|rfs|vital|surv|survival|overall survival|death|event|fu) ?)?(status|stat|event|cens|censor|censored|cnsr)$|^(dead|death|died|deceased|relapse|recurrence|os|pfs|dfs|rfs)$/;

function hasFewValues({ type, values, cells, missing }: Column): boolean {
  const distinct = new Set<unknown>(type === "number" ? values : cells).size - Number(missing.length > 0);
  return distinct >= 2 && distinct <= 4;
}

/** For a time that was fitted as a measurement, in a table that says which times are censored. */
export function survivalWarnings(table: Table, { family, variable, y }: Outcome): Warning[] {
  const isTime = timeName.test(words(variable.name)) && y.every((time) => time >= 0);
  if (familyFacts[family].outcome !== "measurement" || !isTime) return [];
  const status = table.columns.find(
    (column) => column.name !== variable.name && statusName.test(words(column.name)) && hasFewValues(column),
  );
  if (!status) return [];
  return [
    {
      code: "looks-like-survival",
      ...phrase`${quoted(variable.name)} looks like a time to an event, but was fitted as a measurement, which takes a censored time for a complete one. Use the ${option("family")} cox, with ${quoted(status.name)} as the ${option("status")}.`,
    },
  ];
}
