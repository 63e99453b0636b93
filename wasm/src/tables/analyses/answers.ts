// A regression's sentences, by the question that each answers.
import type { Warning } from "../../types.js";
import type { Answer, Answers, RegressionAnalysis, RegressionTables } from "./regression-result.js";

const answerOf = (said: Answer | string): Answer => (typeof said === "string" ? { message: said } : said);

/** The analysis with more to say on a question. A warning that only repeats an earlier one is dropped. */
export function answering<Earlier extends RegressionAnalysis>(
  analysis: Earlier,
  question: keyof Answers,
  sentences: (Answer | string | undefined)[],
  tables: Partial<RegressionTables> = {},
  warnings: Warning[] = [],
): Earlier {
  const added = sentences.filter((said) => said !== undefined).map(answerOf);
  const isNews = ({ message }: Warning): boolean =>
    !analysis.warnings.some((known) => message.includes(known.message));
  return {
    ...analysis,
    summary: [...analysis.summary, ...added.map(({ message }) => message)],
    answers: { ...analysis.answers, [question]: [...analysis.answers[question], ...added] },
    tables: { ...analysis.tables, ...tables },
    warnings: [...analysis.warnings, ...warnings.filter(isNews)],
  };
}
