// Bundles the <farrier-…> elements on top of the library in dist/: once for bundlers, and once as a classic script.
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { minifySync } from "vite";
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

const { outputFiles } = await build({
  ...common,
  entryPoints: ["web/embed.ts"],
  format: "iife",
  minify: true,
  write: false,
  plugins: [oneModule],
});
// Vite's minifier takes a further 8 kB off the gzipped script.
const { code, errors } = minifySync("farrier.embed.js", outputFiles[0].text, {
  compress: { target: common.target },
  codegen: { legalComments: "eof" },
});
if (errors.length > 0) throw new Error(errors[0].message);
// A classic script is read in its host page's encoding, whatever that is.
const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync(join(root, "dist/farrier.embed.js"), code.replace(/[\u0080-\uffff]/g, escaped));
