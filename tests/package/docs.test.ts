import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { codeBlocks, root, runIn, scratchFolder } from "./support.js";

const manual = readdirSync(join(root, "docs"), { recursive: true }).filter((file) => file.endsWith(".md"));
const pages = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", ...manual.map((file) => `docs/${file}`)];
// The guides write files, and have their own test.
const examples = pages
  .filter((page) => !page.startsWith("docs/guides/"))
  .flatMap((page) => codeBlocks(page, "js").map((code, i) => [`${page} #${i + 1}`, code]));

test.each(examples)("the example %s runs", (_, code) => {
  expect(() => runIn(root, "node", ["--input-type=module", "--eval", code])).not.toThrow();
});

test.each(pages)("every link from %s within the project leads to a file", (page) => {
  const links = [...readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)];
  expect(links.map((link) => link[1]).filter((path) => !existsSync(join(root, dirname(page), path)))).toEqual(
    [],
  );
});

test("the API reference is what the types generate; if not, run `npm run docs`", () => {
  const out = scratchFolder();
  runIn(root, "node_modules/.bin/typedoc", ["--out", out]);
  const generated = readFileSync(join(out, "api.md"), "utf8");
  expect(readFileSync(join(root, "docs/api.md"), "utf8") === generated).toBe(true);
});
