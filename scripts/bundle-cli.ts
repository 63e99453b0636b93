// Bundles the command line into dist/cli.js, beside the library that it imports.
import { build } from "esbuild";
import { root } from "../wasm/toolchain/toolchain.js";

await build({
  absWorkingDir: root,
  entryPoints: ["wasm/src/cli/main.ts"],
  outfile: "dist/cli.js",
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
  // Commander is CommonJS, and requires Node's own modules.
  banner: {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  },
  plugins: [
    {
      name: "library",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^(\.\.\/)+index\.js$/ }, () => ({ path: "./index.js", external: true })),
    },
  ],
});
