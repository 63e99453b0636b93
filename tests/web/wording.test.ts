import { fitMeans, optionControls } from "farrier";
import { expect, test } from "vitest";
import { plainWords, worded } from "../../web/elements/base/wording.js";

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
