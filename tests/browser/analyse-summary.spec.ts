// Summary statistics on the Analyse page.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { simulateGwasFiles } from "farrier";
import {
  ask,
  button,
  choose,
  column,
  drop,
  expectReproduced,
  finding,
  finished,
  saved,
  section,
  test,
} from "./support/analyse.js";
import { downloaded, drawn, expect, expectAccessible } from "./support/test.js";

const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

test("a study and its panel, from files to the command's own weights", async ({ page }) => {
  const { statistics, panel } = await simulateGwasFiles({
    variants: 240,
    people: 400,
    causal: 3,
    heritability: 0.003,
  });
  const study = saved("study.tsv", `${await statistics.text()}9\t5\tA\tG\t0\t1\t0.5\tstray\t1000\t0\n`);
  const [bed, bim, fam] = await Promise.all(
    ["bed", "bim", "fam"].map(async (part) => saved(`panel.${part}`, await bytesOf(panel[part]))),
  );
  const run = button(page, "Fit the variants");
  const addToPanel = (file) => page.getByLabel("Add files: Reference panel").setInputFiles(file);

  await choose(page, study, bim);
  await expect(page.getByRole("radio", { name: /^Genetic study/ })).toBeChecked();
  await expect(page.getByText("effects in “beta”")).toBeVisible();
  await run.click();
  await expect(page.getByRole("alert")).toContainText("“Reference panel” lacks panel.bed, panel.fam");
  await addToPanel([saved("panel.bed", (await bytesOf(panel.bed)).slice(0, -9)), fam]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await run.click();
  await expect(page.getByRole("alert")).toContainText("was cut short");
  saved("panel.bed", await bytesOf(panel.bed));
  await addToPanel(bed);
  await drop(page, { "regions.bed": "chr1\t0\t250000\nchr1\t250000\t900000\n" });
  saved("regions.bed", "chr1\t0\t250000\nchr1\t250000\t900000\n");
  await expect(page.locator(".slot").last()).toContainText("regions.bed");
  await page.getByRole("combobox", { name: /^Goal/ }).selectOption("score");
  await run.click();
  await finished(page);

  await expect(finding(page)).toContainText(/240 variants explain 0\.\d+%/);
  await expect(section(page, "The checks")).toContainText(/in 2 blocks.*not in the panel \(1\)/s);
  const charts = section(page, "Where are the signals?").locator("farrier-chart");
  const heights = (await drawn(charts.first())).flatMap(({ data }) => data.map(({ y }) => y));
  const csv = await downloaded(button(page, "Download this table"));
  const { values: z } = await column(csv, "z");
  expect(Math.max(...heights)).toBe(Math.max(...z.slice(0, 240).map(Math.abs)));
  await expect(charts.last()).toContainText("Credible set");
  await expectReproduced(page, csv);

  const words = "summary study.tsv --panel panel --blocks regions.bed --goal score --out results".split(" ");
  const cwd = dirname(study);
  execFileSync(process.execPath, [join(import.meta.dirname, "../../dist/cli.js"), ...words], {
    cwd,
    stdio: "pipe",
  });
  expect(await downloaded(button(page, "Weights for PLINK"))).toBe(
    readFileSync(join(cwd, "results/weights.tsv"), "utf8"),
  );
  await expectAccessible(page);
});

test("a region with a matrix, whose faults name the page's controls", async ({ page }) => {
  await ask(page, "Genetic study");
  await drop(page, { "region.csv": "snp,z\na,7\nb,5.5\nc,0.5" });
  const run = button(page, "Fit the variants");
  await run.click();
  await expect(page.getByRole("alert")).toContainText("“Reference panel” has no file yet");
  await drop(page, { "ld.txt": "1 0.8 0.1\n0.3 1 0.1\n0.1 0.1 1" });
  await expect(page.getByRole("heading", { name: "region.csv" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await run.click();
  await expect(page.getByRole("alert")).toContainText("Give that number as “People in the study”");
  await expect(page.getByLabel("People in the study")).toBeFocused();
  await page.getByLabel("People in the study").fill("5000");
  await run.click();
  await expect(page.getByRole("alert")).toContainText(
    "“Correlation matrix” must be symmetric, but row 2, column 1 is 0.3",
  );
  await expect(page.locator(".at-fault")).toContainText("ld.txt");
  await drop(page, { "ld.txt": "1 0.8 0.1\n0.8 1 0.1\n0.1 0.1 1" });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await run.click();
  await expect(section(page, "Where are the signals?")).toContainText("Credible set 1, led by a");
  await expect(section(page, "A polygenic score")).toContainText("There are no weights");
});

test("the page states its limit, and refuses more before it reads a genotype", async ({ page }) => {
  await ask(page, "Genetic study");
  await expect(page.getByText("This page holds 1 GB")).toBeVisible();
  const ids = Array.from({ length: 30_000 }, (_, j) => j);
  await choose(
    page,
    saved("study.tsv", `id\ta1\ta2\tz\tn\n${ids.map((j) => `v${j}\tA\tG\t0.5\t1000\n`).join("")}`),
    saved("panel.bim", ids.map((j) => `1 v${j} 0 ${j} A G\n`).join("")),
    saved("panel.fam", "a a 0 0 0 -9\nb b 0 0 0 -9\n"),
    // No variant varies, which would be the complaint if the genotypes were read.
    saved("panel.bed", Uint8Array.of(0x6c, 0x1b, 1, ...ids.map(() => 0))),
    saved("regions.bed", "chr1\t0\t10000\nchr1\t10000\t20000\nchr1\t20000\t30000\n"),
  );
  await button(page, "Fit the variants").click();
  await expect(page.getByRole("alert")).toContainText(/limit in a browser is 1 GB.*command line/);
});

test("the example of fine-mapping finds true effects", async ({ page }) => {
  await ask(page, "Genetic study");
  await button(page, "fine-mapping of a region").click();
  await finished(page);
  await expect(section(page, "Can I trust it?")).toContainText("The chains agree");
  const csv = await downloaded(button(page, "Download this table"));
  const [sets, truth] = await Promise.all([column(csv, "credible_set"), column(csv, "true_effect")]);
  const found = new Set(sets.values.filter((set, j) => set > 0 && truth.values[j] !== 0));
  expect([...found].sort()).toEqual([1, 2]);
  expect(await downloaded(button(page, "Report (HTML)"))).toMatch(/Credible set.*farrier summary.*--panel/s);
});
