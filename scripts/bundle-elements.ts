// Bundles the <farrier-…> elements on top of the library in dist/: once for bundlers, and once as a classic script.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { root } from "../wasm/toolchain/toolchain.js";

const common = { absWorkingDir: root, bundle: true, target: "es2022", logLevel: "warning" } as const;

/** An app that imports both entries then has one module and one pool of workers. */
const shareLibrary: Plugin = {
  name: "share-library",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^farrier$/ }, () => ({ path: "./index.js", external: true })),
};

/** One file cannot load anything on demand. So `core` stands for `means`, and summary statistics are left out. */
const oneModule: Plugin = {
  name: "one-module",
  setup(bundler) {
    bundler.onResolve({ filter: /\/module-means-\w+\.js$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, readdirSync(resolveDir).find((name) => name.startsWith("module-core-")) ?? ""),
    }));
    bundler.onLoad({ filter: /chunks[\\/](genetics|module-genome)-\w+\.js$/ }, () => ({
      contents:
        'export {}; throw new Error("The embedded script has no summary statistics. Import them from the npm package.");',
    }));
  },
};

await build({
  ...common,
  entryPoints: ["web/elements/index.ts"],
  format: "esm",
  outfile: "dist/elements.js",
  plugins: [shareLibrary],
});
cpSync(join(root, "web/elements/public.d.ts"), join(root, "dist/types/elements/index.d.ts"));

await build({
  ...common,
  entryPoints: ["web/embed.ts"],
  format: "iife",
  minify: true,
  outfile: "dist/farrier.embed.js",
  plugins: [oneModule],
});
