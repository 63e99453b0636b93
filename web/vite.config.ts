import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { embedScript } from "./plugins/embed-script.js";
import { formulas } from "./plugins/formulas.js";
import { library } from "./plugins/library.js";
import { licenses } from "./plugins/licenses.js";
import { offline } from "./plugins/offline.js";
import { shell } from "./plugins/shell.js";

const root = import.meta.dirname;
const pages = readdirSync(root).filter((file) => file.endsWith(".html"));

export default defineConfig({
  root,
  base: "./",
  appType: "mpa",
  plugins: [library(), shell(), formulas(), embedScript(), licenses(), offline()],
  build: {
    outDir: "../build/site",
    emptyOutDir: true,
    // The first releases with light-dark(), which the tokens need as written.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    // The compiled module is one large chunk. The browser tests hold the site to its budget.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: pages.map((file) => join(root, file)) },
  },
});
