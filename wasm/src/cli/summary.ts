// What a command says of its result on standard error.
import type { Command } from "commander";
import { type Analysis, type Answer, type Answers, type Convergence, verdictOf } from "../index.js";
import { worded } from "./errors.js";

interface Said extends Analysis<object> {
  fit?: { convergence?: Convergence; summary?: Answer[] };
  answers?: Answers;
}

const questions: Record<keyof Answers, string> = {
  effects: "What matters?",
  trust: "Can I trust it?",
  accuracy: "Does it predict?",
  details: "Details",
  reading: "How was the table read?",
};

/** The sentences of the summary, with their parts where the result has them. */
function answersOf({ summary, fit, answers }: Said): Answer[] {
  const known: Answer[] = [...Object.values({ ...answers }).flat(), ...(fit?.summary ?? [])];
  if (fit?.convergence) known.push({ ...fit.convergence, ...verdictOf(fit.convergence) });
  return summary.map(
    (sentence) => known.find(({ message }) => message === sentence) ?? { message: sentence },
  );
}

/** The library's summary, with options as flags. */
export const wordedSummary = (result: Said, command: Command): string[] =>
  answersOf(result).map((answer) => worded(answer, command));

function underHeadings(answers: Answers): Answer[] {
  return (Object.keys(questions) as (keyof Answers)[]).flatMap((question) =>
    answers[question].length > 0 ? [{ message: `== ${questions[question]}` }, ...answers[question]] : [],
  );
}

/** The summary and then the warnings. A warning that a verdict repeats is given there, and not again. */
export function linesOf(result: Said, command: Command, quiet = false): string[] {
  const unsaid = new Set(result.warnings);
  const take = (code?: string): string[] =>
    [...unsaid]
      .filter((warning) => (code === undefined || warning.code === code) && unsaid.delete(warning))
      .map((warning) => `warning: ${worded(warning, command)}`);
  const said = quiet ? [] : result.answers ? underHeadings(result.answers) : answersOf(result);
  const lines = said.flatMap((answer) => {
    const { doubts, diagnosis, diagnosisParts } = answer;
    if (!doubts?.length) return [worded(answer, command)];
    const lead = diagnosis ? [worded({ message: diagnosis, messageParts: diagnosisParts }, command)] : [];
    return [...lead, ...doubts.flatMap(take)];
  });
  return [...lines, ...take()];
}
