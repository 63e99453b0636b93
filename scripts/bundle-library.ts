// Bundles the library into dist/. The worker's script and the compiled modules are inlined as strings, so the
// library finds them under any bundler, on any origin and from file://, with no configuration.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { moduleNames } from "../wasm/toolchain/source-hash.js";
import { root } from "../wasm/toolchain/toolchain.js";

const common = { absWorkingDir: root, bundle: true, target: "es2022", logLevel: "warning" } as const;

// A classic script, because a page opened from file:// cannot start a module worker.
const worker = await build({
  ...common,
  entryPoints: ["wasm/src/runtime/worker.ts"],
  format: "iife",
  minify: true,
  define: { "import.meta.url": '""' },
  write: false,
});

const packedModules = moduleNames.map((name) => [
  `PACKED_${name.toUpperCase()}`,
  JSON.stringify(readFileSync(join(root, `wasm/prebuilt/${name}.wasm.xz`), "base64")),
]);

rmSync(join(root, "dist"), { recursive: true, force: true });
await build({
  ...common,
  entryPoints: { index: "wasm/src/index.ts" },
  format: "esm",
  splitting: true,
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  define: {
    WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text),
    ...Object.fromEntries(packedModules),
  },
});
