// What a command says of its result on standard error.
import type { Command } from "commander";
import { type Analysis, type Answers, type Message, type Verdict, verdictOf } from "../index.js";
import { worded } from "./errors.js";

interface Said extends Analysis<object> {
  fit?: { convergence?: Verdict };
  answers?: Answers;
}

const questions: Record<keyof Answers, string> = {
  trust: "Can I trust it?",
  accuracy: "Does it predict?",
  effects: "What matters?",
};

/** The library's summary, with options as flags. Only verdicts name options. */
export function wordedSummary({ summary, fit, answers }: Said, command: Command): string[] {
  const known: Message[] = [
    ...(fit?.convergence ? [verdictOf(fit.convergence)] : []),
    ...Object.values({ ...answers }).flat(),
  ];
  return summary.map((sentence) =>
    worded(known.find(({ message }) => message === sentence) ?? { message: sentence }, command),
  );
}

function sentencesOf(result: Said, command: Command): string[] {
  const { answers } = result;
  if (!answers) return wordedSummary(result, command);
  return (Object.keys(questions) as (keyof Answers)[]).flatMap((question) =>
    answers[question].length > 0
      ? [`== ${questions[question]}`, ...answers[question].map((answer) => worded(answer, command))]
      : [],
  );
}

/** The summary and then the warnings. A warning that a sentence holds is given there, and not again. */
export function linesOf(result: Said, command: Command, quiet = false): string[] {
  const unsaid = new Set(result.warnings.map((warning) => worded(warning, command)));
  const asWarning = (text: string): string => `warning: ${text}`;
  const lines = (quiet ? [] : sentencesOf(result, command)).flatMap((sentence) => {
    const held = [...unsaid].filter((warning) => sentence.includes(warning));
    for (const warning of held) unsaid.delete(warning);
    const rest = held.reduce((text, warning) => text.replace(warning, ""), sentence).trim();
    return [...(rest ? [rest] : []), ...held.map(asWarning)];
  });
  return [...lines, ...[...unsaid].map(asWarning)];
}
