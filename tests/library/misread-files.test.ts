// Files that could be read wrongly with no sign of it. Each gives its clean twin's numbers, a warning or a refusal.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  analyseMeans,
  cellAt,
  columnNamed,
  filterRows,
  joinTables,
  readTable,
  tableLimits,
  writeCsv,
} from "farrier";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const bytes = (name) => readFileSync(new URL(`../fixtures/tables/misread/${name}`, import.meta.url));
const read = (source, format) => readTable({ source, ...format });
const contents = ({ columns }) =>
  Object.fromEntries(columns.map((c) => [c.name, c.type === "number" ? [...c.values] : c.cells]));
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const numbers = async (cells) =>
  (await read(`id\tx\n${cells.map((cell) => `a\t${cell}`).join("\n")}`)).columns[1];
async function* streamOf(...chunks) {
  yield* chunks;
}

test.each([
  ["percent-means/input.csv", "percent-means/clean.csv"],
  ["percent-means/brackets.csv", "percent-means/brackets-clean.csv"],
  ["percent-predictor/input.csv", "percent-predictor/clean.csv"],
  ["percent-predictor/currency.csv", "percent-predictor/currency-clean.csv"],
  ["gzip/input.tsv.gz", "gzip/clean.tsv"],
  ["geo-series-matrix/input_series_matrix.txt", "geo-series-matrix/clean.tsv"],
])("%s reads as its clean twin, with no warning", async (name, twin) => {
  const table = await read(bytes(name));
  expect([contents(table), table.warnings]).toEqual([contents(await read(bytes(twin))), []]);
});

describe("amounts", () => {
  test.each([
    [
      ["1.5-", "2.5", "3-4"],
      [-1.5, 2.5, Number.NaN],
    ],
    [
      ["7,5 %", "−0,25%", "0"],
      [7.5, -0.25, 0],
    ],
    [
      ["$1,200.50", "-$3", "$-4", "($5)", "6"],
      [1200.5, -3, -4, Number.NaN, 6],
    ],
    [
      ["1.200,50 €", "(3,25 €)", "€ (4,00)"],
      [1200.5, -3.25, -4],
    ],
    [
      ["USD 12", "3.5 USD", "USD1"],
      [12, 3.5, Number.NaN],
    ],
    [
      ["12%", "0.5", "7%"],
      [12, Number.NaN, 7],
    ],
    [
      ["0.2", "50%", "0.7"],
      [0.2, Number.NaN, 0.7],
    ],
    [
      ["£1", "£2", "$3"],
      [1, 2, Number.NaN],
    ],
  ])("%j", async (cells, expected) => {
    const { values, unreadable } = await numbers(cells);
    expect([...values]).toEqual(expected);
    expect(unreadable).toEqual([...expected.keys()].filter((row) => Number.isNaN(expected[row])));
  });

  test("a column that is all in brackets may be standard errors", async () => {
    expect(codes(await read("b,se\n1.5,(0.2)\n2.5,(0.3)"))).toEqual(["bracketed-numbers"]);
  });

  test("quantiles are names", async () => {
    expect(contents(await read("term,2.5%,97.5%\na,0.1,0.9\nb,0.2,0.8"))["2.5%"]).toEqual([0.1, 0.2]);
  });

  test("every decimal has the value that Number gives it", async () => {
    const cells = fc.sample(fc.stringMatching(/^-?\d{1,9}\.\d{1,9}$/), { seed: 1, numRuns: 3000 });
    expect([...(await numbers(cells)).values]).toEqual(cells.map(Number));
  });
});

describe("missing values", () => {
  test("an extra code adds to the usual ones", async () => {
    const table = await read("x\n1\n-9.0\nNA\n2", { extraMissingValues: ["-9"] });
    expect(table.columns[0]).toMatchObject({ missing: [1, 2], unreadable: [] });
  });
});

describe("rows stay under their names", () => {
  test("a quoted cell after a space keeps its separator", async () => {
    expect(contents(await read('b, se, who\n5.2, 0.1, "Smith, J"\n1.5, 0.2, "a, ""b"""'))).toEqual({
      b: [5.2, 1.5],
      se: [0.1, 0.2],
      who: ["Smith, J", 'a, "b"'],
    });
  });

  test("short rows between spaces are set aside by number", async () => {
    const table = await read(bytes("space-short-row/input.txt"));
    const gaps = columnNamed(await read(bytes("space-short-row/clean.txt")), "rsid").missing;
    expect([...table.setAside.keys()]).toEqual(gaps);
    expect(table.warnings[0].message).toContain(`rows ${gaps.map((row) => row + 2).join(", ")}`);
  });

  test.each([
    ["a number dropped", "id,b,se,n\na,1.5,0.1,9\nb,0.2,9\nc,2.5,0.3,9", [1], "uneven-rows"],
    ["a number dropped before a note", "id,b,se,note\na,1.5,0.1,x\nb,0.2,x\nc,2.5,0.3,x", [1], "uneven-rows"],
    [
      "a bare comma before an empty cell",
      "id,n,b,note\na,900,1.5,\nb,1,200,0.5,\nc,800,2.5,",
      [1],
      "uneven-rows",
    ],
    ["a note left off", "id,b,note\na,1.5,x\nb,0.5\nc,2.5,x", [], "short-rows"],
    ["a spare separator", "id,b\na,1.5\nb,0.5,\nc,2.5", [], undefined],
  ])("%s", async (_, text, setAside, code) => {
    const table = await read(text);
    expect([[...table.setAside.keys()], codes(table)[0]]).toEqual([setAside, code]);
  });

  test.each([
    [bytes("unnamed-last-column/input.csv"), {}, /5 cells.*4 names/],
    ["SNP,BETA,SE\nv1,0.5,0.1,900\nv2,0.7,0.1,800", {}, /4 cells.*3 names/],
    ['id,b,se\n"a,1.5,0.1\nb,0.5,0.2\nc",2.5,0.3\nd,1.5,0.1', {}, /Row 2 has a quotation mark/],
    ["1.5,2.5\n3,5,4.5\n5.5,6.5", {}, /Row 2 has 3 cells/],
    ["gene,s1,s2,s3\ng1,1.5,2.5,3.5\ng2,1.5,3.5", { transpose: true }, /Row 3 has 3 cells/],
  ])("case %# is refused with its cause", (source, format, message) =>
    expect(read(source, format)).rejects.toThrow(message),
  );

  test("a header one name short is R's, with a warning unless the file shows that it is", async () => {
    const doubtful = await read("b,se\nv1,0.5,0.1\nv2,0.7,0.2");
    expect([contents(doubtful).se, codes(doubtful)]).toEqual([[0.1, 0.2], ["unnamed-column"]]);
    expect(codes(await read('"b" "se"\n"1" 0.5 0.1\n"2" 0.7 0.2'))).toEqual([]);
    expect(codes(await read("logFC\tt\nv1\t0.5\t0.1\nv2\t0.7\t0.2"))).toEqual([]);
  });

  test("a note of two lines is not taken for stray quotes", async () => {
    expect(contents(await read('to,b\n"1 High St,\nLeeds, UK",1.5\nx,2.5')).b).toEqual([1.5, 2.5]);
  });
});

describe("rows keep their numbers", () => {
  test("an empty row in one column is a missing value", async () => {
    expect(contents(await read("z\n0.3\n\n7.2\n\n"))).toEqual({ z: [0.3, Number.NaN, 7.2] });
  });

  test("results give the file's row once rows were passed over", async () => {
    const last = async (text) =>
      (await analyseMeans({ table: await read(text), y: "z", se: 1, compare: [] })).tables.estimates.at(-1);
    const { name, values } = await last("Trial 4\n\nid,z\na,0.3\n\nb,7.2");
    expect([name, ...values]).toEqual(["file_row", 4, 6]);
    expect((await last("id,z\na,0.3\nb,7.2")).name).toBe("status");
  });

  test.each(["?,0.5", "NA,0.5", ",0.5", "1.5,NA", "3,.", "NA,NA"])(
    "a first row of %s is data",
    async (first) => {
      expect(await read(`${first}\n1.9,0.2\n1.1,0.4`)).toMatchObject({ rows: 3, settings: { header: 0 } });
    },
  );

  test("a blank corner over row numbers, and sodium, are names", async () => {
    expect((await read(",400.5,401.5\n0,1.5,2.5\n1,3.5,4.5")).settings.header).toBe(1);
    expect(contents(await read("Na\n140\n138"))).toEqual({ Na: [140, 138] });
  });
});

describe("bytes", () => {
  test("windows-1252 has a euro sign and curly quotes", async () => {
    const source = Buffer.from("name,x\n\x93a\x94,\x805\nb,\x806", "latin1");
    expect(contents(await read(source, { encoding: "windows-1252" }))).toEqual({
      name: ["“a”", "b"],
      x: [5, 6],
    });
  });

  test("a gzip of several members reads the same wherever its stream is cut", async () => {
    const packed = Buffer.concat(["id,x\r\né,1\r", "\nb,2\r\n", ""].map((text) => gzipSync(text)));
    for (let cut = 1; cut < packed.length; cut++) {
      const table = await read(streamOf(packed.subarray(0, cut), packed.subarray(cut)));
      expect(contents(table)).toEqual({ id: ["é", "b"], x: [1, 2] });
    }
  });

  test("a gzip that is cut short or altered is refused", async () => {
    const packed = gzipSync("id,x\na,1\nb,2\n", { level: 0 });
    await expect(read(packed.subarray(0, -10))).rejects.toThrow(/damaged or cut short/);
    packed[packed.indexOf("a,1") + 2]++;
    await expect(read(packed)).rejects.toThrow(/damaged or cut short/);
  });

  test("an endless stream is refused once it passes a limit", async () => {
    let rows = 0;
    async function* endless() {
      for (; ; rows += 50_000) yield Buffer.from("g,1\n".repeat(50_000));
    }
    await expect(read(endless(), { transpose: true })).rejects.toMatchObject({ code: "too-large" });
    expect(rows).toBeLessThan(3 * tableLimits.columns);
  });
});

describe("choosing rows", () => {
  test("a GLM's covariate rows are left out", async () => {
    const table = filterRows({
      table: await read(bytes("glm-covariate-rows/input.glm.linear")),
      where: { test: "ADD" },
    });
    expect(contents(table)).toEqual(contents(await read(bytes("glm-covariate-rows/clean.glm.linear"))));
    expect([...table.fileRows.slice(0, 2)]).toEqual([2, 5]);
  });

  test("every column must match one of its values, and a value that no row has is refused", async () => {
    const table = await read("id,chr,call\na,1.0,Aa\nb,2,AA\nc,3,Aa\nd,2,Aa");
    expect(contents(filterRows({ table, where: { chr: [1, "2"], call: "Aa" } })).id).toEqual(["a", "d"]);
    expect(() => filterRows({ table, where: { call: "aB" } })).toThrow(/"aB".*"Aa", "AA"/);
  });

  test("a join chooses rows before it needs IDs to be distinct", async () => {
    const [table, other] = await Promise.all(
      ["id,x\na,1\nb,2\nc,3", "id,visit,y\na,1,5\na,2,6\nb,2,7"].map((text) => read(text)),
    );
    const joined = joinTables({ table, other, where: { visit: 1 } });
    expect(contents(joined)).toMatchObject({ id: ["a", "c"], y: [5, Number.NaN] });
    expect(joined.unmatched).toEqual({ table: ["c"], other: [] });
  });
});

test("a table's arrays, though made on first use, can be copied and changed", async () => {
  const table = await read("id,z\na,0.3\nb,7.2");
  expect(structuredClone(table).columns[0].cells).toEqual(["a", "b"]);
  table.columns[0].cells[1] = "c";
  expect(cellAt(table.columns[0], 1)).toBe("c");
  const { tables, rows } = await analyseMeans({ table, y: "z", se: 1, compare: [] });
  tables.estimates[1].values = [1, 2];
  expect([writeCsv(tables.estimates.slice(0, 2)), rows]).toEqual(["id,z\na,1\nc,2\n", [0, 1]]);
});
