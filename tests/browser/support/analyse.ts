import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { columnNamed, readTable } from "farrier";
import { test as base, expect } from "./test.js";

const root = join(import.meta.dirname, "../../..");
export const fixture = (name) => join(root, "tests/fixtures/tables", name);
export const button = (page, name) => page.getByRole("button", { name });
export const field = (page, name) => page.getByRole("combobox", { name });
export const section = (page, name) => page.getByRole("region", { name });
export const finding = (page) => page.locator(".finding");
export async function unfold(page, name) {
  await section(page, name).locator("details:not([open]) > summary").click();
  return section(page, name);
}
export const finished = (page) =>
  expect(page.locator("farrier-analyse")).toHaveAttribute("data-state", "ready", { timeout: 120_000 });
export const column = async (csv, name) => columnNamed(await readTable({ source: csv }), name);

/** Inside the project, where a script can import "farrier". */
export function saved(name, text) {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Runs the command and the script that the page shows. */
async function reproduced(page) {
  await page.getByText("Reproduce it with a command").click();
  const [command, script] = await Promise.all(
    ["Command", "Script, for Node"].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  const env = { ...process.env, NODE: process.execPath, CLI: join(root, "dist/cli.js") };
  const options = { cwd: test.info().outputPath(), env, encoding: "utf8", stdio: "pipe" } as const;
  return [
    execFileSync("sh", ["-c", `farrier() { "$NODE" "$CLI" "$@"; }\n${command}`], options),
    execFileSync(process.execPath, [saved("script.mjs", script)], options),
  ];
}

/** A download is for Excel, and so has a byte-order mark too. */
export async function expectReproduced(page, csv) {
  expect((await reproduced(page)).map((text) => `\uFEFF${text}`)).toEqual([csv, csv]);
}

export const ask = (page, question) => page.getByRole("radio", { name: new RegExp(`^${question}`) }).check();
export const choose = (page, ...files) => page.getByLabel("Choose a file").setInputFiles(files);

/** Drops files, given as text by name, on the page's heading: outside every box that invites them. */
export function drop(page, files: Record<string, string>) {
  return page.locator("h1").evaluate((heading, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries<string>(files)) dataTransfer.items.add(new File([text], name));
    heading.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

export function paste(page, text) {
  return page.getByLabel("Paste cells").evaluate((area, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

/** Starts on the Analyse page. Every request must be for one of the site's own files, and carry nothing. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    page.on("request", (request) => {
      if (/^(blob|data):/.test(request.url())) return;
      expect
        .soft(`${request.method()} ${request.url().replace(baseURL ?? "", "")}`)
        .toMatch(/^GET (analyse\.html|icon\.svg|assets\/[\w.-]+)$/);
    });
    await page.goto("analyse.html");
    await use(page);
  },
});
