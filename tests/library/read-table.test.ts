import { readFileSync } from "node:fs";
import { columnNamed, FarrierError, readTable, tableLimits, writeCsv } from "farrier";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";

const fixture = (name) => readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url));
const contents = (table) =>
  Object.fromEntries(table.columns.map((c) => [c.name, c.type === "number" ? [...c.values] : c.cells]));
const read = async (source, options) => contents(await readTable({ source, ...options }));
const codes = (table) => table.warnings.map(({ code }) => code);

describe("a table as people save it", () => {
  const clean = { id: ["007", "b c", "d"], x: [-1234.5, 0.25, Number.NaN], n: [1, 2, 3] };
  const ways = {
    plain: "id,x,n\n007,-1234.5,1\nb c,0.25,2\nd,,3\n",
    "byte-order mark": '\uFEFF"id",x,n\n007,-1234.5,1\nb c,0.25,2\nd,,3',
    "mixed line ends": "id,x,n\r\n007,-1234.5,1\rb c,0.25,2\nd,,3\r\r\n",
    "decimal commas": "id;x;n\n007;-1.234,5;1\nb c;0,25;2\nd;;3",
    "quoted thousands": 'id,x,n\n007,"-1,234.5",1\nb c,.25,2\nd,NA,3',
    "spaced thousands, typographic minus": "id\tx\tn\n007\t−1\u202f234,5\t1\nb c\t2,5E−1\t+2\nd\t#N/A\t3",
    "spaces around cells": 'id , x , n\n 007, -1234.5 ,1\n "b c",\u00a00.25,2\nd, n/a ,3',
    "full-width digits": "id,x,n\n007,－１２３４．５,１\nb c,0.25,2\nd,,3",
    "title rows": "Trial 4,,\nExported,2020,\n,,\nid,x,n\n007,-1234.5,1\nb c,0.25,2\nd,.,3",
    "comment rows": "# made by a script, v2\nid,x,n\n007,-1234.5,1\nb c,0.25,2\nd,NaN,3",
    "separator line": "sep=;\nid;x;n\n007;-1234.5;1\nb c;0.25;2\nd;-;3",
    "empty rows and columns": "\n,id,x,n,,\n\n,007,-1234.5,1,,\n,,,,,\n,b c,0.25,2,,\n,d,NULL,3,,\n\n",
    "R's write.table": '"x" "n"\n"007" -1234.5 1\n"b c" 0.25 2\n"d" NA 3\n',
    "columns lined up": 'id     x        n\n007    -1234.5  1\n"b c"  0.25     2\nd      NA       3\n',
  };
  test.each(Object.entries(ways))("%s", async (_, text) => {
    expect(await read(text)).toEqual(clean);
    expect(await read(strToU8(text))).toEqual(clean);
  });

  test("as a workbook, past a cover sheet", async () => {
    const data = [["Trial 4"], [], ["id", "x", "n"], ["007", -1234.5, 1], ["b c", "0,25", 2], ["d", null, 3]];
    const sheets = [
      { sheet: "Notes", data: [["Read me"]] },
      { sheet: "Data", data },
    ];
    const source = new Blob([await writeWorkbook(sheets).toBuffer()]);
    const table = await readTable({ source });
    expect(contents(table)).toEqual(clean);
    expect(codes(table)).toEqual(["several-sheets", "title-rows"]);
    await expect(readTable({ source, sheet: "Other" })).rejects.toThrow(/"Notes", "Data"/);
  });
});

describe("numbers", () => {
  test("semicolons with 0,435 and 1,286 read as the clean file does", async () => {
    const table = await readTable({ source: fixture("effects-semicolon.csv") });
    expect(table.settings).toMatchObject({ separator: ";", decimal: ",", header: 1 });
    expect(contents(table)).toEqual(await read(fixture("effects-clean.csv")));
  });

  test.each(["a;b\n1,286;2\n2,870;3", "a;b\n1.286;2\n2.870;3", "a\tb\n1,286\t0.5\n0,5\t0.25"])(
    "an ambiguous decimal mark is asked for: %j",
    async (text) => {
      await expect(read(text)).rejects.toThrow(/could mean .* Set decimal/);
      expect((await read(text, { decimal: "," })).a[0]).toBe(text.includes("1,286") ? 1.286 : 1286);
    },
  );

  test("one column with decimal commas is not two columns", async () => {
    expect(await read("z\n0,5\n1,25\n-3\n")).toEqual({ z: [0.5, 1.25, -3] });
    expect(await read("a,b\n0,5\n1,25\n")).toEqual({ a: [0, 1], b: [5, 25] });
  });

  test("a cell that is no number is reported, and differs from a missing one", async () => {
    const table = await readTable({ source: "id,x\na,1\nb,<0.1\nc,NA\nd,0x10\ne,2\nf,-Inf" });
    expect(table.columns[1]).toMatchObject({ type: "number", missing: [2], unreadable: [1, 3] });
    expect(table.warnings[0].message).toMatch(/^1 cell .*"0x10"/);
  });

  test("missing values can be respelt, and types set", async () => {
    const source = "region,x,arm\nNA,-999.0,1\nEU,2,2";
    const table = await readTable({ source, missingValues: ["-999"], types: { ARM: "text" } });
    expect(table.columns.map((c) => [c.type, c.missing])).toEqual([
      ["text", []],
      ["number", [0]],
      ["text", []],
    ]);
  });

  test("none is a category among text", async () => {
    expect(
      (await readTable({ source: "drug,x\nnone,1\nlow,none\nNA,3" })).columns.map((c) => c.missing),
    ).toEqual([[2], [1]]);
  });
});

describe("layout", () => {
  test("transposing keeps IDs as typed under a blank corner", async () => {
    const table = await readTable({ source: fixture("expression.tsv"), transpose: true });
    expect(table.rows).toBe(30);
    expect(columnNamed(table, "ID").cells.slice(0, 3)).toEqual(["007", "8hr-1", "1e5"]);
    expect(columnNamed(table, "gene2").values[1]).toBe(1.737);
  });

  test("a first row of measurements is data, and one of years is a header", async () => {
    expect(await read("a,0.5\nb,1.5")).toEqual({ "column 1": ["a", "b"], "column 2": [0.5, 1.5] });
    expect(await read("site,2020\nb,1.5")).toEqual({ site: ["b"], 2020: [1.5] });
  });

  test("repeated names are numbered, with a warning", async () => {
    const table = await readTable({ source: "x,x,x (2)\n1,2,3" });
    expect(new Set(table.columns.map((c) => c.name)).size).toBe(3);
    expect(codes(table)).toEqual(["repeated-names"]);
  });

  test("rows and quoted line breaks survive the seams between chunks", async () => {
    const rows = Array.from({ length: 150_000 }, (_, i) => `"row\n""${i}""" ,${i}.5,some more text`);
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    const { id, x } = await read(`id,x,note\n${rows.join("\n")}`, { onProgress });
    expect(x).toHaveLength(rows.length);
    expect(x.every((value, i) => value === i + 0.5 && id[i] === `row\n"${i}"`)).toBe(true);
    expect(fractions.length).toBeGreaterThan(2);
  });
});

describe("refusals", () => {
  const latin = Buffer.from("name,x\nJosé,1", "latin1");
  test.each([
    ["", /empty/],
    ["a,b\n", /no rows/],
    ["a,b\n1,2\n3,4,5\n6,7", /Row 3 has 3 cells/],
    ['a,b\n1,2\n"3,4\n6,7', /Row 3 has a quotation mark/],
    [latin, /Set encoding/],
    [Buffer.from("a,b\n1,2", "utf16le"), /Set encoding/],
    [zipSync({ "a.txt": strToU8("a") }), /not an .xlsx workbook/],
  ])("case %# names its cause", (source, message) => expect(read(source)).rejects.toThrow(message));

  test("the encoding option decodes other bytes", async () => {
    expect((await read(latin, { encoding: "windows-1252" })).name).toEqual(["José"]);
    await expect(read(latin, { encoding: "ansi" })).rejects.toMatchObject({ code: "invalid-option" });
  });

  test("a workbook cut short is called damaged", async () => {
    const bytes = await writeWorkbook([["x"], [1]]).toBuffer();
    await expect(read(bytes.subarray(0, 500))).rejects.toThrow(/damaged/);
  });

  test("a stray cell in a sheet's far corner is refused before the sheet is filled in", async () => {
    const parts = unzipSync(await writeWorkbook([["x"], [1]]).toBuffer());
    const name = "xl/worksheets/sheet1.xml";
    const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    parts[name] = strToU8(strFromU8(parts[name]).replace("</sheetData>", stray));
    await expect(read(zipSync(parts))).rejects.toMatchObject({ code: "too-large" });
  });

  test("a file past the limit is refused", async () => {
    await expect(read(new Uint8Array(tableLimits.fileBytes + 1))).rejects.toMatchObject({
      code: "too-large",
    });
  });
});

test("formulas are written as text, and negative numbers as numbers", () => {
  const values = ["=1+1", "@total", "-2+3", "-0.5", -0.5, Number.NaN, "a,b"];
  expect(writeCsv([{ name: "+x", values }])).toBe(
    `"'+x"\n"'=1+1"\n"'@total"\n"'-2+3"\n-0.5\n-0.5\n\n"a,b"\n`,
  );
});

describe("properties", () => {
  const runs = { seed: 1, numRuns: 200 };

  test("any table survives any usual way of saving it", async () => {
    const label = fc.stringMatching(/^[a-z][a-z0-9 ,;"é|]{0,6}[A-Z]{3}$/).map((text) => `s${text}`);
    const value = fc.integer({ min: -1e8, max: 1e8 }).map((n) => (n * 2 + 1) / 4);
    const style = fc.record({
      separator: fc.constantFrom(",", ";", "\t", "|"),
      locale: fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "sv-SE", "en-IN"),
      useGrouping: fc.boolean(),
      newline: fc.constantFrom("\n", "\r\n", "\r"),
      top: fc.constantFrom([], [""], ["Results"], ["Results", ""]),
      padding: fc.nat(2),
    });
    const rows = fc.array(fc.tuple(label, value, value), { minLength: 2, maxLength: 8 });
    const property = fc.asyncProperty(
      rows,
      style,
      async (rows, { separator, locale, useGrouping, ...file }) => {
        const written = (cell) => {
          const text = cell.toLocaleString(locale, { useGrouping });
          return text.includes(separator) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
        };
        const lines = [["id", "x", "y"], ...rows].map(
          (row) => row.map(written).join(separator) + separator.repeat(file.padding),
        );
        const [id, x, y] = [0, 1, 2].map((j) => rows.map((row) => row[j]));
        expect(await read([...file.top, ...lines].join(file.newline))).toEqual({ id, x, y });
      },
    );
    await fc.assert(property, runs);
  });

  test("any text gives a rectangular table or a FarrierError", async () => {
    const unit = fc.constantFrom(...',,;\t\n\n\r" .-#a019e');
    const property = fc.asyncProperty(
      fc.string({ unit, size: "medium" }),
      fc.boolean(),
      async (source, transpose) => {
        const table = await readTable({ source, transpose }).catch((error) => {
          expect(error).toBeInstanceOf(FarrierError);
        });
        for (const column of table?.columns ?? []) expect(column.cells).toHaveLength(table.rows);
      },
    );
    await fc.assert(property, { ...runs, numRuns: 600 });
  });
});
