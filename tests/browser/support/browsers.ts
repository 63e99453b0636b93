import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const browsers = {
  chromium: {
    setting: "FARRIER_CHROMIUM",
    programs: ["chromium", "chromium-browser", "google-chrome"],
    packages: ["chromium"],
  },
  firefox: { setting: "FARRIER_FIREFOX", programs: ["firefox-esr", "firefox"], packages: ["firefox-esr"] },
  webkit: { setting: "FARRIER_WEBKIT", programs: ["WebKitWebDriver"], packages: ["webkit2gtk-driver"] },
  // WebKitGTK has no headless mode.
  "a virtual display": { setting: "FARRIER_XVFB_RUN", programs: ["xvfb-run"], packages: ["xvfb", "xauth"] },
};

function onPath(programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

function installFromDebian(packages: string[]): void {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"])) return;
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  spawnSync("apt-get", ["update", "-qq"], options);
  spawnSync("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...packages], options);
}

/** The browser's path. A missing one is installed if this is root on Debian; otherwise the error says what to do. */
export function findBrowser(name: keyof typeof browsers): string {
  const { setting, programs, packages } = browsers[name];
  const find = () => process.env[setting] || onPath(programs);
  if (!find()) installFromDebian(packages);
  const path = find();
  if (path) return path;
  console.error(
    `The browser tests need ${name}: install ${packages.join(" and ")}, or set ${setting} to its path.`,
  );
  process.exit(1);
}
