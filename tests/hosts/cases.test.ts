import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as farrier from "../../dist/index.js";

const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");
const functions = { ...farrier };
const tables = JSON.parse(read("tables.json"));

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const inCamelCase = (value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [camel(key), inCamelCase(item)]))
    : value;

function tableOf(columns) {
  const rows = columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row] ?? ""));
  return farrier.readTable({ source: [columns.map(({ name }) => name), ...rows].join("\n") });
}

async function run({ function: name, options, table, model, then }) {
  const result = await functions[camel(name)]({
    ...inCamelCase(options),
    ...(table && { table: await tableOf(tables[table]) }),
    ...(model && { model: read(model) }),
  });
  return then ? functions[camel(then.function)]({ analysis: result, ...inCamelCase(then.options) }) : result;
}

function valuesAt(result, path) {
  const [first, table, column] = path.split(".");
  if (first === "tables") {
    const columns = result.tables[camel(table)];
    return column ? [...columns.find(({ name }) => name === column).values] : columns.map(({ name }) => name);
  }
  const found = path.split(".").reduce((owner, key) => owner[camel(key)], result);
  return typeof found === "object" ? [...found] : [found];
}

test.each(JSON.parse(read("cases.json")))("$name", async (given) => {
  if (given.error) {
    const message = expect.stringContaining(camel(given.error.option));
    await expect(run(given)).rejects.toMatchObject({ code: given.error.code, message });
    return;
  }
  const result = await run(given);
  const masked = (text) => (given.sampled ? text.replace(/[0-9]+([.,][0-9]+)*/g, "#") : text);
  expect((result.summary ?? []).map(masked)).toEqual(expect.arrayContaining(given.sentences));
  expect((result.warnings ?? []).map(({ code }) => code)).toEqual(given.warnings);
  for (const { at, is, within } of given.values) {
    const found = valuesAt(result, at).map((value, k) => {
      if (Number.isNaN(value)) return null;
      return typeof is[k] === "number" && Math.abs(value - is[k]) <= within ? is[k] : value;
    });
    expect(found, at).toEqual(is);
  }
});
