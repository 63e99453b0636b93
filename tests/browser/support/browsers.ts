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

const pathOf = ({ setting, programs }) => process.env[setting] || onPath(programs);

/** All at once, when the configuration asks for the first, so that no download counts against a test's time. */
function installMissing(): void {
  const packages = Object.values(browsers).flatMap((browser) => (pathOf(browser) ? [] : browser.packages));
  if (packages.length === 0 || process.getuid?.() !== 0 || !onPath(["apt-get"])) return;
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  spawnSync("apt-get", ["update", "-qq"], options);
  spawnSync("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...packages], options);
}

/** The browser's path. Missing ones are installed if this is root on Debian; otherwise the error says what to do. */
export function findBrowser(name: keyof typeof browsers): string {
  installMissing();
  const path = pathOf(browsers[name]);
  if (path) return path;
  const { setting, packages } = browsers[name];
  throw new Error(
    `The browser tests need ${name}: install ${packages.join(" and ")}, or set ${setting} to its path.`,
  );
}
