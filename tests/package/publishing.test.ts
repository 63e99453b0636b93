// The workflow that publishes the site cannot be run here, so this runs its commands and checks what it relies on.
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtSite } from "../browser/support/server.js";
import { root, runIn, scratchFolder } from "./support.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const workflow = read(".github/workflows/pages.yml");

test("the workflow runs the package's own scripts, and uploads the site that the browser tests see", () => {
  const scripts = [...workflow.matchAll(/npm run (\S+)/g)].map(([, name]) => name);
  expect(scripts).toContain("build");
  expect(Object.keys(JSON.parse(read("package.json")).scripts)).toEqual(expect.arrayContaining(scripts));
  expect(join(root, workflow.match(/path: (\S+)/)[1])).toBe(builtSite);
});

test("its commands build the site with only Node on PATH, and an empty home", () => {
  const [clone, home, bin] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const files = runIn(root, "git", ["ls-files", "--cached", "--others", "--exclude-standard"])
    .trim()
    .split("\n");
  for (const file of files.filter((one) => existsSync(join(root, one))))
    cpSync(join(root, file), join(clone, file));
  // npm runs each script through a shell.
  for (const program of ["node", "npm", "sh"])
    symlinkSync(runIn(root, "sh", ["-c", `command -v ${program}`]).trim(), join(bin, program));
  // The packages come from the cache that this checkout's own install filled.
  const cache = runIn(root, "npm", ["config", "get", "cache"]).trim();
  const registry = runIn(root, "npm", ["config", "get", "registry"]).trim();
  const env = {
    PATH: bin,
    HOME: home,
    npm_config_cache: cache,
    npm_config_registry: registry,
    npm_config_prefer_offline: "true",
  };
  for (const [, command] of workflow.matchAll(/- run: (.+)/g)) runIn(clone, "sh", ["-c", command], env);
  expect(existsSync(join(clone, workflow.match(/path: (\S+)/)[1], "index.html"))).toBe(true);
  expect(existsSync(join(home, ".cache/farrier"))).toBe(false);
}, 600_000);

test.each([
  ["checkout", 4],
  ["setup-node", 4],
  ["upload-pages-artifact", 3],
  ["deploy-pages", 4],
])("actions/%s is past version %i, which is out of date", (action, outdated) => {
  expect(Number(workflow.match(`actions/${action}@v(\\d+)`)[1])).toBeGreaterThan(outdated);
});
