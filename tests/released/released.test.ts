// Holds what the manual of 0.2.0 shows, and every saved format.
// A failure here is a break for users: mend the product, not the fixtures.
// cpp/ is built by tests/package/cmake.test.ts, and the elements are in tests/browser/released.spec.ts.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import * as farrier from "farrier";
import { expect, test } from "vitest";
import { callsOf } from "./calls.js";
import { outlineOfCommand } from "./commands.js";
import calls from "./fixtures/calls.json";
import commands from "./fixtures/commands.json";
import models1 from "./fixtures/models-0.1.0.json";
import models2 from "./fixtures/models-0.2.0.json";
import tableModels1 from "./fixtures/table-models-0.1.0.json";
import tableModels2 from "./fixtures/table-models-0.2.0.json";
import { answersOf } from "./models.js";
import { outline } from "./outline.js";
import { predictionsOf } from "./table-models.js";

const root = join(import.meta.dirname, "../..");

/** Whether a fit finds any credible set is no promise, so where it has none their fields are not compared. */
function withoutUnfoundSets(released, now, inSets = false) {
  if (!(released instanceof Object && now instanceof Object)) return released;
  if (inSets && Object.keys(now).length === 0) return {};
  return Object.fromEntries(
    Object.entries(released).map(([name, part]) => [
      name,
      withoutUnfoundSets(part, now[name], inSets || name === "credibleSets"),
    ]),
  );
}

test.each(Object.entries(calls))("the result of %s keeps its fields", async (name, released) => {
  const now = outline(await callsOf(farrier)[name]());
  expect(now).toMatchObject(withoutUnfoundSets(released, now));
});

test.each(Object.entries(commands))("farrier %s", async (command, released) => {
  const now = await outlineOfCommand(join(root, "dist/cli.js"), command);
  expect(now).toMatchObject(withoutUnfoundSets(released, now));
});

test.each([models1, models2].flatMap(Object.entries))(
  "a saved model gives the same answers: %s",
  async (_, { model, answers }) => {
    const close = Object.entries(answers).map(([name, values]) => [
      name,
      values.map((value) => expect.closeTo(value, 8)),
    ]);
    expect(close.length).toBeGreaterThan(0);
    expect(await answersOf(farrier, model)).toMatchObject(Object.fromEntries(close));
  },
);

test.each([tableModels1, tableModels2].flatMap(Object.entries))(
  "a saved model of a table predicts the same: %s",
  async (_, { model, predictions }) => {
    const close = Object.entries(predictions).map(([name, values]) => [
      name,
      values.map((value) => (value === null ? null : expect.closeTo(value, 8))),
    ]);
    expect(await predictionsOf(farrier, model)).toMatchObject(Object.fromEntries(close));
  },
);

test("a released program type-checks against the built package", () => {
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc, "-p", import.meta.dirname], {
    encoding: "utf8",
  });
  expect(stdout).toBe("");
  expect(status).toBe(0);
});
