import { fitMeans, fitRegression, optionControls, phrase, simulateRegression } from "farrier";
import { expect, test } from "vitest";
import { withUsableAdvice } from "../../web/elements/base/advice.js";
import { control, plainWords, worded } from "../../web/elements/base/wording.js";

const refusal = (options: object) => fitMeans({ y: [1, 2, 9], se: 1, ...options }).catch((error) => error);

test("an option is called by its control's label, or in plain words if it has no control", async () => {
  const error = await refusal({ falseSignRate: 2 });
  expect(worded(error, { falseSignRate: "Wrong signs" })).toMatch(/^“Wrong signs” must be/);
  expect(worded(error, {})).toMatch(/^False sign rate must be/);
  const ofParameter = await refusal({ prior: { name: "student-t", df: -1 } });
  expect(worded(ofParameter, { prior: "Prior" })).toMatch(/^Degrees of freedom in “Prior” must be/);
  expect(plainWords("sigmaPrior.scale")).toBe("sigma prior scale");
});

test("no option's plain words are in camel case", () => {
  const names = Object.values(optionControls).flatMap((controls) => controls.map(({ name }) => name));
  expect(names).toContain("maxIterations");
  expect(names.map(plainWords).filter((words) => /[a-z][A-Z]/.test(words))).toEqual([]);
});

test("a user's text is never taken for an option", async () => {
  expect(worded(await refusal({ tau: "falseSignRate" }), { falseSignRate: "Rate" })).toContain(
    '"falseSignRate"',
  );
});

test("a figure's warning gives no advice that needs a control which it lacks", async () => {
  const { x, y } = await simulateRegression({ n: 30, p: 10 });
  const { warnings } = await fitRegression({ x, y, maxIterations: 100, targetEss: 5000 });
  const warning = warnings.find(({ code }) => code === "not-converged");
  const said = (labels) => worded(withUsableAdvice(warning, labels), labels);
  expect(said({})).toMatch(/^Not converged.*(rough|this fit)\.$/);
  expect(said({ maxIterations: "Limit", expectedSignals: "Signals", slab: "Slab" })).toContain(
    "Raise “Limit”",
  );
});

test("advice is cut at the wording's own stops, and the fault itself always stays", () => {
  const said = phrase`${control("tau")} is ${"odd. Very: odd"}. Do not rely on it: set ${control("slab")}. Try ${control("seed")}.`;
  expect(withUsableAdvice(said, { seed: "Seed" }).message).toBe(
    "tau is odd. Very: odd. Do not rely on it. Try seed.",
  );
});
