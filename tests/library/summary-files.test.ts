import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { analyseSummary, csvPieces, findSummaryColumns, readTable, simulateGwasFiles } from "farrier";
import { expect, test } from "vitest";
import { codesOf, recordsOf, tableOf } from "./support/tables.js";

const [variants, people] = [240, 402];
const files = await simulateGwasFiles({ variants, people, causal: 3, heritability: 0.003 });
const rows = recordsOf(
  (await readTable({ source: files.statistics })).columns.map(({ name, cells }) => ({ name, values: cells })),
);
const bed = new Uint8Array(await files.panel.bed.arrayBuffer());
const bim = (await files.panel.bim.text())
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

const quick = { goal: "score", largestBlock: 100 };
const textOf = (records, separator = "\t") =>
  [Object.keys(records[0]), ...records.map(Object.values)].map((line) => line.join(separator)).join("\n");
const analyse = async (records, options = {}, separator = "\t") =>
  analyseSummary({
    table: await readTable({ source: textOf(records, separator) }),
    panel: files.panel,
    ...quick,
    ...options,
  });
const panelWith = (lines, bytes = bed) => ({
  ...files.panel,
  bim: new Blob([lines.map((line) => line.join(" ")).join("\r\n")]),
  bed: new Blob([bytes]),
});
const clean = await analyse(rows);

const common = ({
  rsid,
  chromosome,
  base_pair_location,
  effect_allele,
  other_allele,
  beta,
  standard_error,
  n,
}) => [rsid, chromosome, base_pair_location, effect_allele, other_allele, beta, standard_error, n];
const formats = {
  "PLINK 2": ([ID, chrom, POS, A1, other, BETA, SE, OBS_CT], j) => {
    const [REF, ALT] = j % 2 ? [A1, other] : [other, A1];
    return { "#CHROM": chrom, POS, ID, REF, ALT, A1, TEST: "ADD", OBS_CT, BETA, SE, T_STAT: 0, P: 1 };
  },
  REGENIE: ([ID, CHROM, GENPOS, ALLELE1, ALLELE0, BETA, SE, N]) => ({
    CHROM,
    GENPOS,
    ID,
    ALLELE0,
    ALLELE1,
    N,
    TEST: "ADD",
    BETA,
    SE,
    EXTRA: "NA",
  }),
  "PRS-CS": ([SNP, , , A1, A2, BETA, SE, N]) => ({
    SNP,
    A1: A1.toLowerCase(),
    A2: A2.toLowerCase(),
    BETA,
    SE,
    N,
  }),
  "positions alone": ([, chr, bp, a1, a2, b, se, n]) => ({ chr: `chr${chr}`, bp, a1, a2, b, se, n }),
};

test("the weights recover the simulated effects, with no warning", () => {
  const weights = recordsOf(clean.tables.variants).map(({ weight }) => weight);
  const strongest = rows
    .map(({ true_effect }) => Math.abs(true_effect))
    .reduce((best, size, j, all) => (size > all[best] ? j : best), 0);
  const set = clean.fit.credibleSets.find(({ columns }) => columns.includes(strongest));
  expect(set.columns.reduce((sum, j) => sum + weights[j], 0) / rows[strongest].true_effect).toBeCloseTo(1, 0);
  expect([clean.warnings, clean.setAside]).toEqual([[], {}]);
  expect(Math.max(...recordsOf(clean.tables.blocks).map((block) => block.variants))).toBeLessThanOrEqual(100);
});

test.each(Object.entries(formats))(
  "the columns of %s, in another order of rows, give the same weights",
  async (_, format) => {
    const records = rows.map((row, j) => format(common(row), j)).reverse();
    expect((await analyse(records, {}, " ")).tables.weights).toEqual(clean.tables.weights);
  },
);

test("odds ratios and p-values give the z-scores of effects and errors", async () => {
  const records = rows.map((row, j) => ({
    SNP: row.rsid,
    A1: row.effect_allele,
    A2: row.other_allele,
    OR: j === 0 ? 0.9 : 1.1,
    P: j === 0 ? 0.05 : 1,
  }));
  await expect(analyse(records)).rejects.toThrow(/how many people/);
  const { fit } = await analyse(records, { n: 1000, maxIterations: 20, checkNeighbours: false });
  expect(fit.coefficients.z[0]).toBeCloseTo(-1.959964, 6);
  // Without errors, a weight is per sd of the outcome.
  const frequency = Number(rows[0].effect_allele_frequency);
  expect(
    (fit.weights.mean[0] / fit.coefficients.mean[0]) * Math.sqrt(2 * frequency * (1 - frequency)),
  ).toBeCloseTo(1, 1);
});

test("swapping alleles or strands in the study or the panel changes no weight", async () => {
  const opposite = { A: "T", T: "A", C: "G", G: "C" };
  const records = rows.map((row, j) => {
    const [a, b] = [row.effect_allele, row.other_allele].map((allele) => (j % 5 ? allele : opposite[allele]));
    return j % 3
      ? { ...row, effect_allele: a, other_allele: b }
      : {
          ...row,
          effect_allele: b,
          other_allele: a,
          beta: -row.beta,
          effect_allele_frequency: 1 - row.effect_allele_frequency,
        };
  });
  const each = Math.ceil(people / 4);
  const recoded = (byte) =>
    [0, 2, 4, 6].reduce((sum, shift) => sum + ([3, 1, 2, 0][(byte >> shift) & 3] << shift), 0);
  const bytes = bed.map((byte, at) => (at >= 3 && Math.floor((at - 3) / each) % 2 ? recoded(byte) : byte));
  const lines = bim.map((line, j) => (j % 2 ? [...line.slice(0, 4), line[5], line[4]] : line));
  expect((await analyse(records, { panel: panelWith(lines, bytes) })).tables.weights).toEqual(
    clean.tables.weights,
  );
});

test("rows that cannot be used keep their place, with a status and a count", async () => {
  const each = Math.ceil(people / 4);
  const records = [...rows, rows[9]].map((row) => ({ ...row, test: "ADD" }));
  Object.assign(records[0], { effect_allele: "A", other_allele: "T" });
  Object.assign(records[1], { rsid: "elsewhere", base_pair_location: 7 });
  Object.assign(records[2], { other_allele: "GTT" });
  Object.assign(records[3], { beta: "NA" });
  Object.assign(records[4], { test: "AGE" });
  const panel = panelWith(
    bim.with(0, [...bim[0].slice(0, 4), "A", "T"]),
    bed.slice().fill(0, 3 + 5 * each, 3 + 6 * each),
  );
  const { tables, setAside, summary } = await analyse(records, {
    panel,
    keepAmbiguous: false,
    maxIterations: 20,
  });
  const reasons = [
    "strand-ambiguous",
    "not in the panel",
    "its alleles are not the panel's",
    "beta is missing",
    "not the additive test",
    "does not vary in the panel",
  ];
  const statuses = recordsOf(tables.variants).map(({ status }) => status);
  expect([...statuses.slice(0, 7), statuses.at(-1)]).toEqual([...reasons, "ok", "a repeat of another row"]);
  expect(Object.values(setAside)).toEqual(Array(7).fill(1));
  expect(summary.join()).toContain("strand-ambiguous (1)");
  expect((await analyse(records, { panel, maxIterations: 20 })).rows).toContain(0);
});

const rough = { maxIterations: 20, tail: 0.5 };
const statusesOf = ({ tables }) => recordsOf(tables.variants).map(({ status }) => status);
const withRow = (j, change, records = rows) => records.with(j, { ...records[j], ...change });
const withColumns = (change) => rows.map((row, j) => ({ ...row, ...change(row, j) }));

test("an A/T variant is set aside if the strands differ, and a set that may lack it says so", async () => {
  const lead = clean.fit.credibleSets[0].columns[0];
  const opposite = { A: "T", T: "A", C: "G", G: "C" };
  const flipped = withColumns((row, j) =>
    j % 9 ? {} : { effect_allele: opposite[row.effect_allele], other_allele: opposite[row.other_allele] },
  );
  const analysis = await analyse(withRow(lead, { effect_allele: "A", other_allele: "T" }, flipped), {
    panel: panelWith(bim.with(lead, [...bim[lead].slice(0, 4), "A", "T"])),
    goal: "fine-mapping",
    maxIterations: 500,
  });
  expect(statusesOf(analysis)[lead]).toBe("strand-ambiguous");
  expect(codesOf(analysis)).toContain("incomplete-sets");
  expect(recordsOf(analysis.tables.credibleSets).map(({ complete }) => complete)).toContain("no");
});

test.each([
  [(j) => ({ EXTRA: j ? "NA" : "TEST_FAIL" }), "the test failed: TEST_FAIL"],
  [(j) => ({ ERRCODE: j ? "." : "UNFINISHED" }), "the test failed: UNFINISHED"],
  [(j) => ({ "Is.SPA.converge": j ? 1 : 0 }), "the test did not converge"],
  [(j) => (j ? {} : { standard_error: rows[0].standard_error / 4 }), /too small for its sample size/],
  [
    (j) => (j ? {} : { effect_allele_frequency: (Number(rows[0].effect_allele_frequency) + 0.5) % 1 }),
    /far from the panel's/,
  ],
])("a row at fault %# is set aside", async (change, status) => {
  const statuses = statusesOf(
    await analyse(
      withColumns((_, j) => change(j)),
      rough,
    ),
  );
  expect(statuses[0]).toMatch(status);
  expect(new Set(statuses.slice(1))).toEqual(new Set(["ok"]));
});

test.each([
  [() => ({ TEST: "DOM" }), /not the additive test/],
  [(row) => ({ effect_allele_frequency: 1 - row.effect_allele_frequency }), /panel's for the other allele/],
])("a study that is wrong throughout %# is refused", async (change, message) => {
  await expect(analyse(withColumns(change))).rejects.toThrow(message);
});

test.each([
  [{ n: 9e6, Neff: rows[0].n }],
  [{ n: 9e6, Neff_half: rows[0].n / 2 }],
  [{ n: 9e6, N_case: (rows[0].n * 3) / 8, N_ctrl: (rows[0].n * 3) / 4 }],
  [{ n: "#NA", n_miss: 7, OBS_CT: rows[0].n }],
])("the effective size is taken from %o", async (sizes) => {
  const { fit } = await analyse(withColumns(() => sizes));
  expect(fit.heritability.mean / clean.fit.heritability.mean).toBeCloseTo(1, 1);
});

test("columns are found by their own tool's names, and by no likeness", async () => {
  const found = async (names) =>
    findSummaryColumns(await tableOf(Object.fromEntries(names.split(" ").map((name) => [name, [1, 2]]))));
  expect(await found("SNP CHR BP GENPOS ALLELE1 ALLELE0 P_BOLT_LMM_INF")).toMatchObject({
    position: "BP",
    p: "P_BOLT_LMM_INF",
  });
  expect(await found("Allele1 Allele2 AF_Allele2 Tstat")).toEqual({
    effectAllele: "Allele2",
    otherAllele: "Allele1",
  });
  expect(await found("MarkerName Weight Zscore P-value")).toEqual({
    id: "MarkerName",
    n: "Weight",
    z: "Zscore",
    p: "P-value",
  });
  expect(await found("n_miss weight stat z* log(P)")).toEqual({});
});

test("a p-value beyond the range of a double keeps its size", async () => {
  const table = await readTable({ source: "beta\tp\tstandard_error\n1\t7.3118e-350\t#NA\n-1\t0.05\t#NA" });
  const { fit } = await analyseSummary({ table, n: 1e5, matrix: await readTable({ source: "1 0\n0 1" }) });
  // The normal's tail beyond 40 is 3.6559e-350.
  expect(fit.coefficients.z[0]).toBeCloseTo(40, 4);
});

test("a match by ID wins over one by position, and an insertion is never the deletion at its place", async () => {
  const lines = bim
    .with(0, ["1", "other", 0, bim[1][3], ...bim[1].slice(4)])
    .with(2, ["1", "deletion", 0, bim[2][3], "A", "AT"])
    .with(3, ["1", "insertion", 0, bim[3][3], "AT", "A"]);
  const indel = { effect_allele: "AT", other_allele: "A" };
  const analysis = await analyse(withRow(3, indel, withRow(2, indel)), { panel: panelWith(lines), ...rough });
  expect(analysis.variants.id.slice(0, 2)).toEqual(["snp2", "insertion"]);
  expect(statusesOf(analysis)[2]).toMatch(/insertion or the deletion/);
});

test("chromosomes are matched by each format's own codes", async () => {
  const ends = { 0: ["25", "MT"], 1: ["23", "PAR1"], 2: ["23", "XY"] };
  const records = withColumns((_, j) => ({ rsid: "#NA", chromosome: ends[j]?.[0] ?? "23" }));
  const panel = panelWith(bim.map((line, j) => line.with(0, ends[j]?.[1] ?? "X")));
  expect((await analyse(records, { panel, ...rough })).setAside).toEqual({});
});

test("a variant that the panel has on no chromosome is set aside, unless all are so", async () => {
  const setAsideIf = async (isUnplaced) => {
    const panel = panelWith(bim.map((line, j) => (isUnplaced(j) ? line.with(0, "0") : line)));
    return (await analyse(rows, { panel, maxIterations: 20 })).setAside;
  };
  expect(await setAsideIf((j) => j === 7)).toEqual({ "on no chromosome in the panel": 1 });
  expect(await setAsideIf(() => true)).toEqual({});
});

test("a panel whose IDs do not tell its variants apart gets IDs that do", async () => {
  const panel = panelWith(bim.map((line) => line.with(1, "")));
  const analysis = await analyse(rows, { panel, ...rough });
  expect(codesOf(analysis)).toContain("repeated-ids");
  expect(analysis.variants.id[0]).toBe("1:2500:G:A");
});

test("blocks may be given, and the panel may come in parts", async () => {
  const blocks = await tableOf({ chr: ["chr1", "chr1"], start: [0, 2500 * 101], stop: [2500 * 101, 1e9] });
  const whole = await analyse(rows, { blocks });
  expect(recordsOf(whole.tables.blocks).map((block) => block.variants)).toEqual([100, 140]);
  const cut = 3 + 100 * Math.ceil(people / 4);
  const panel = [
    panelWith(bim.slice(0, 100), bed.slice(0, cut)),
    panelWith(bim.slice(100), Uint8Array.of(...bed.slice(0, 3), ...bed.slice(cut))),
  ];
  expect((await analyse(rows, { blocks, panel })).tables.weights).toEqual(whole.tables.weights);
});

test("blocks are read with or without a header, and never in other units", async () => {
  const sizesBy = async (source) => {
    const { tables } = await analyse(rows, { blocks: await readTable({ source }), maxIterations: 20 });
    return recordsOf(tables.blocks).map((block) => block.variants);
  };
  expect(await sizesBy("chr1\t252500\t900000\nchr2\t0\t900000\nchr3\t0\t900000")).toEqual([100, 140]);
  expect(await sizesBy("stop,start,chr\n252500,0,1\n900000,252500,1")).toEqual([100, 140]);
  await expect(sizesBy("chr\tstart\n1\t0\n1\t252.500")).rejects.toThrow(/"252.500". Give whole numbers/);
  await expect(sizesBy("chr,start\n1,0\n1,9\n1,252kb")).rejects.toThrow(/starts at "252kb"/);
});

test("a matrix of squared correlations is asked about", async () => {
  const places = Array.from({ length: 30 }, (_, j) => j);
  const table = await tableOf({ z: places.map(() => 0) });
  const fit = async (neighbours, asIs?) => {
    const source = places.map((i) => places.map((j) => neighbours ** Math.abs(i - j)).join()).join("\n");
    return analyseSummary({ table, n: 5000, matrix: await readTable({ source }), goal: "score", asIs });
  };
  await expect(fit(0.25)).rejects.toMatchObject({ choices: [{ value: ["unsigned-correlations"] }] });
  expect((await fit(0.25, ["unsigned-correlations"])).rows).toHaveLength(30);
  expect((await fit(-0.5)).rows).toHaveLength(30);
});

test("an ID with a comma is written as PLINK has it", () => {
  expect([...csvPieces([{ name: "ID", values: ["1:5:A:C,G"] }], "\t")].join("")).toBe("ID\n1:5:A:C,G\n");
});

test("a matrix is matched by its names, or else by order", async () => {
  const study = await tableOf({ snp: ["a", "b", "c"], z: [6, 5, 0.5] });
  const fit = async (source, asIs?) =>
    analyseSummary({ table: study, n: 5000, matrix: await readTable({ source }), asIs });
  const inOrder = await fit("1 0.8 0.1\n0.8 1 0.1\n0.1 0.1 1");
  expect((await fit(",a,b,extra,c\na,1,0.8,0,0.1\nb,0.8,1,0,0.1\nextra,0,0,1,0\nc,0.1,0.1,0,1")).fit).toEqual(
    inOrder.fit,
  );
  expect((await fit("c,snp,b,a,note\n0.1,a,0.8,1,x\n0.1,b,1,0.8,y\n1,c,0.1,0.1,z")).fit).toEqual(inOrder.fit);
  expect((await fit("c;a\n1;0,1\n0,1;1")).setAside).toEqual({ "not in the matrix": 1 });
  const otherNames = "x,y,z\n1,0.8,0.1\n0.8,1,0.1\n0.1,0.1,1";
  await expect(fit(otherNames)).rejects.toThrow(/add matched-by-order to asIs/);
  expect((await fit(otherNames, ["matched-by-order"])).fit).toEqual(inOrder.fit);
  await expect(fit("1 0.8\n0.8 1")).rejects.toThrow(/has 2 variants and the study has 3/);
  await expect(fit("1 0.8 0.1\n0.8 1 0.1")).rejects.toThrow(/must be square/);
});

test.each([
  [{ bed: new Blob([bed.slice(0, -5)]) }, /was cut short/],
  [{ bed: new Blob([Uint8Array.of(0x6c, 0x1b, 0x10)]) }, /plink2 --pfile panel --max-alleles 2 --make-bed/],
  [{ bed: files.panel.bim }, /does not start as a PLINK file/],
  [{ fam: new Blob(["p1 p1 0 0 0 -9\np2 p2 0 0 0 -9"]) }, /does not belong with this .bim and .fam/],
  [{ bim: new Blob(["1,snp1,0,2500,A,G"]) }, /Line 1 of the panel's .bim file/],
  [{ fam: new Blob(["FID IID PAT MAT SEX PHENO\n", files.panel.fam]) }, /Line 1 of the panel's .fam file/],
  [panelWith(bim.with(2, bim[2].with(0, "#N/A"))), /Line 3 of the panel's .bim file/],
  [panelWith(bim.with(2, bim[2].with(1, ""))), /Line 3 of the panel's .bim file/],
  [{ fam: new Blob([]) }, /.fam file is empty/],
  [
    panelWith(bim.map((line, j) => [7, `rs${j}`, ...line.slice(2)])),
    /no variant in common.*"snp1".*"rs0" at "7:2500"/,
  ],
])("a bad panel %# is refused with its cause", async (change, message) => {
  await expect(analyse(rows, { panel: { ...files.panel, ...change } })).rejects.toThrow(message);
});

test("a second panel over the same variants is refused", async () => {
  await expect(analyse(rows, { panel: [files.panel, files.panel] })).rejects.toThrow(
    /cover the same variants/,
  );
});

test("the command prints the library's weights with tabs, and will not write over an input", async ({
  onTestFinished,
}) => {
  const cwd = mkdtempSync(join(tmpdir(), "farrier-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, blob] of Object.entries({ ...files.panel, tsv: files.statistics }))
    writeFileSync(join(cwd, `study.${name}`), new Uint8Array(await blob.arrayBuffer()));
  const farrier = (words) =>
    spawnSync(
      process.execPath,
      [join(import.meta.dirname, "../../dist/cli.js"), "summary", "study.tsv", ...words.split(" ")],
      { cwd, encoding: "utf8" },
    );
  const { stdout, stderr } = farrier(
    "--panel study.bed --goal score --largest-block 100 --show weights --out results",
  );
  expect(stdout).toBe([...csvPieces(clean.tables.weights, "\t")].join(""));
  expect(stdout).toMatch(/^ID\tA1\tWEIGHT\nsnp1\t[AG]\t[\d.e-]+\n/);
  expect(stderr).toContain("with --goal set to fine-mapping");
  expect(readdirSync(join(cwd, "results"))).toEqual([
    "blocks.csv",
    "credible-sets.csv",
    "variants.csv",
    "weights.tsv",
  ]);
  expect(readFileSync(join(cwd, "results/weights.tsv"), "utf8")).toBe(stdout);
  expect(farrier("--panel study --blocks results/blocks.csv --out results").stderr).toMatch(/it is an input/);
  writeFileSync(join(cwd, "ld.txt"), Buffer.from("é,b\n1,0\n0,1", "latin1"));
  expect(farrier("--matrix ld.txt").stderr).toMatch(
    /In ld\.txt: The file is not utf-8 .*workbook\. Save it as UTF-8 text, with tabs/,
  );
  writeFileSync(join(cwd, "ld.txt"), "snp2,snp3\n1,0.8\n0.3,1");
  expect(farrier("--matrix ld.txt").stderr).toMatch(
    /The correlations in --matrix must be symmetric.*matrix\.$/m,
  );
  writeFileSync(join(cwd, "ld.txt"), "other,snp2,snp3\n1,0,0\n0,1,0.8\n0,0.3,1");
  expect(farrier("--matrix ld.txt").stderr).toMatch(/row 2, column 1 is 0.3.*counted without the variants/);
  writeFileSync(join(cwd, "people.vcf.gz"), "");
  expect(farrier("--panel people").stderr).toContain(
    "plink2 --vcf people.vcf.gz --max-alleles 2 --make-bed --out people",
  );
  expect(farrier("--panel absent").stderr).toMatch(/Cannot read absent\.\w+: there is no such file/);
});
