// Writes core/schema.json from the public headers and the lists of core/host/functions. It needs the toolchain.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Exposed, schemaFile } from "../../wasm/toolchain/generate/schema.js";
import { moduleNames } from "../../wasm/toolchain/source-hash.js";
import { fail, root } from "../../wasm/toolchain/toolchain.js";
import { readDeclarations } from "./declarations.js";

const { types, signatures } = readDeclarations();
const functions = moduleNames.flatMap((group) => {
  const list = readFileSync(join(root, `core/host/functions/${group}.hpp`), "utf8");
  return [...list.matchAll(/\badd\("(\w+)"([^;]*);/g)].map(([, name, rest]): Exposed => {
    const signature = signatures.find((one) => one.name === name);
    if (!signature) return fail(`No public header declares the function ${name}.`);
    return { ...signature, group, isJob: rest.includes("RunBy<") };
  });
});

// A line for each, so that a change to one shows as one.
const lines = (items: object[]): string => items.map((item) => JSON.stringify(item)).join(",\n");
writeFileSync(schemaFile, `{"functions":[\n${lines(functions)}\n],"types":[\n${lines(types)}\n]}\n`);
