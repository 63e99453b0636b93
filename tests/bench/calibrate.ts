// The long checks against a known truth, behind docs/validation.md.
//   npm run calibrate -- [DATA_SETS] [WORDS]    the samplers
//   npm run calibrate -- verdicts | gaps | findings [ARGUMENTS]
const checks: Record<string, () => Promise<{ run(args: string[]): Promise<void> }>> = {
  verdicts: () => import("./verdicts.js"),
  gaps: () => import("./gaps.js"),
  findings: () => import("./findings.js"),
};

const words = process.argv.slice(2);
if (Object.hasOwn(checks, words[0])) await (await checks[words[0]]()).run(words.slice(1));
else await (await import("./ranks.js")).run(words);

export {};
