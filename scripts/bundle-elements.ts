// Bundles the <farrier-…> elements on top of the library in dist/: once for bundlers, and once as a classic script.
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { root } from "../wasm/toolchain/toolchain.js";

const target = "es2022";

/** An app that imports both entries then has one module and one pool of workers. */
const shareLibrary: esbuild.Plugin = {
  name: "share-library",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^farrier$/ }, () => ({ path: "./index.js", external: true })),
};

/** One file cannot load anything on demand. So `tables` stands for the smaller modules, and summary statistics are left out. */
const oneModule: vite.Plugin = {
  name: "one-module",
  enforce: "pre",
  resolveId: {
    filter: { id: /\/module-(means|core)-\w+\.js$/ },
    handler(_, importer = "") {
      const folder = dirname(importer);
      return join(folder, readdirSync(folder).find((name) => name.startsWith("module-tables-")) ?? "");
    },
  },
  load: {
    filter: { id: /chunks[\\/](genetics|module-genome)-\w+\.js$/ },
    handler: () =>
      'export {}; throw new Error("The embedded script has no summary statistics. Import them from the npm package.");',
  },
};

await esbuild.build({
  absWorkingDir: root,
  entryPoints: ["web/elements/index.ts"],
  bundle: true,
  format: "esm",
  target,
  outfile: "dist/elements.js",
  plugins: [shareLibrary],
  logLevel: "warning",
});
cpSync(join(root, "web/elements/public.d.ts"), join(root, "dist/types/elements/index.d.ts"));

// Vite, because esbuild keeps Chart.js's time and radial scales, which nothing uses.
const [{ output }] = (await vite.build({
  root,
  configFile: false,
  logLevel: "warn",
  plugins: [oneModule],
  // Otherwise NODE_ENV could choose Lit's development build.
  resolve: { conditions: ["browser", "module", "production"] },
  build: {
    target,
    write: false,
    minify: false,
    lib: { entry: "web/embed.ts", formats: ["iife"], name: "Farrier" },
    rolldownOptions: {
      treeshake: { propertyReadSideEffects: false, manualPureFunctions: ["Config"] },
      output: { strict: true, minify: false, comments: { legal: true } },
    },
  },
})) as vite.Rolldown.RolldownOutput[];
// Minified apart, since under those options the minifier would move a call past the read of a property.
const { code, errors } = vite.minifySync("farrier.embed.js", output[0].code, {
  compress: { target },
  codegen: { legalComments: "eof" },
});
if (errors.length > 0) throw new Error(errors[0].message);
// A classic script is read in its host page's encoding, whatever that is.
const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync(join(root, "dist/farrier.embed.js"), code.replace(/[\u0080-\uffff]/g, escaped));
