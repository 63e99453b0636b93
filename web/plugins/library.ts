import { readdirSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";

const root = join(import.meta.dirname, "../..");
const sources = normalizePath(join(root, "wasm/src"));
const chunks = join(root, "dist/chunks");

/**
 * Builds the site from the library's source files, so that a page downloads only those that it uses: dist/index.js
 * could not be divided. The worker and the compiled modules still come from dist/, where they are inlined.
 */
export function library(): Plugin {
  return {
    name: "farrier-library",
    apply: "build",
    enforce: "pre",
    config: () => ({
      build: {
        rolldownOptions: { treeshake: { moduleSideEffects: (id) => !normalizePath(id).startsWith(sources) } },
      },
    }),
    resolveId: {
      filter: { id: /^(farrier|\.\/payload\.js)$/ },
      handler: (id) =>
        id === "farrier"
          ? `${sources}/index.ts`
          : join(chunks, readdirSync(chunks).find((name) => name.startsWith("payload-")) ?? ""),
    },
  };
}
