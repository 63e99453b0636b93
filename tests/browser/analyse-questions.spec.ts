// A table that could mean two things is a question with buttons.
import { ask, button, choose, expectReproduced, finished, saved, section, test } from "./support/analyse.js";
import { downloaded, expect, expectAccessible } from "./support/test.js";

const wave = (frequency, i) => Math.sin(frequency * i * i + 1);

test("each question in turn is answered by a button, and the command repeats the answers", async ({
  page,
}) => {
  const rows = Array.from({ length: 80 }, (_, i) => {
    const level = Math.exp(wave(2, i));
    return [
      3 * level + wave(1, i),
      level < 0.5 ? "<0.5" : level,
      ["EU", "NA", "APAC"][i % 3],
      i % 20 ? wave(3, i) : -999,
    ].join();
  });
  await ask(page, "Regression");
  await choose(page, saved("untidy.csv", ["y,crp,region,score", ...rows].join("\n")));
  await page.getByLabel("Also cross-validate").uncheck();
  await button(page, "Fit the regression").click();
  await expect(page.getByRole("alert")).toContainText("North America");
  await expectAccessible(page);
  for (const answer of ["Keep it as a label", "Use half the limit", "Read those cells as missing"])
    await button(page, answer).click();
  await finished(page);
  await expect(section(page, "How the table was read")).toContainText(/"<0.5" was read as 0.25.*imputed/s);
  await expectReproduced(page, await downloaded(button(page, "Download this table")));

  await button(page, "Ask me again").click();
  await button(page, "Fit the regression").click();
  await expect(button(page, "Use half the limit")).toBeVisible();
});

test("repeated IDs can be answered by keeping one kind of row", async ({ page }) => {
  const rows = Array.from({ length: 60 }, (_, i) =>
    [`v${i >> 1}`, i % 2 ? "AGE" : "ADD", wave(1, i), 1].join(),
  );
  await choose(page, saved("scan.csv", ["ID,TEST,BETA,SE", ...rows].join("\n")));
  await button(page, "Shrink the estimates").click();
  await button(page, /^Keep only the rows whose "TEST" is "ADD"/).click();
  await finished(page);
  await expect(page.getByText("of 30 estimates").first()).toBeVisible();
});
