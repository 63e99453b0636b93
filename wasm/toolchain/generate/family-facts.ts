// Asks the compiled core about each family, so that a form can have the answers without waiting for a worker.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import xz from "xz-decompress";
import createCore from "../../prebuilt/core.mjs";
import { root } from "../toolchain.js";

export async function readFamilyFacts(families: string[]): Promise<Record<string, unknown>> {
  const packed = new Blob([readFileSync(join(root, "wasm/prebuilt/core.wasm.xz"))]);
  const bytes = await new Response(new xz.XzReadableStream(packed.stream())).arrayBuffer();
  const core = await createCore({
    locateFile: (name) => name,
    instantiateWasm: (imports, done) =>
      WebAssembly.instantiate(bytes, imports).then(({ instance }) => done(instance)),
  });
  return Object.fromEntries(
    families.map((family) => [family, (core.call("factsOf", [family], 0) as { value: unknown }).value]),
  );
}
