// Generates wasm/src/generated from the public headers and wasm/bindings/functions.cpp. With --check, it fails
// if those files are out of date.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "../toolchain.js";
import { controlsOf } from "./controls.js";
import { readDeclarations } from "./declarations.js";
import { jsDoc, membersOf } from "./members.js";
import { entriesOf } from "./shapes.js";
import { finishers } from "./special-cases.js";
import { TypeWriter } from "./types.js";

const all = readDeclarations();
const bindings = readFileSync(join(root, "wasm/bindings/functions.cpp"), "utf8");
const exposed = [...bindings.matchAll(/\bexpose(Job<\w+>)?\("(\w+)"/g)].map(([, job, name]) => {
  const declaration = all.get(name);
  if (declaration?.kind !== "function") return fail(`No public header declares the function ${name}.`);
  return { ...declaration, isJob: job !== undefined };
});

const types = new TypeWriter(all, new Set(exposed.map(({ options }) => options.name)));
// Options come first, so that a struct that a result repeats keeps the form in which it is given.
const optionTypes = exposed.map(({ options }) => types.typeOf(options, "options"));
const resultTypes = exposed.map(({ result }) => types.typeOf(result, "result"));

/** The core reads each member tagged `@flat` from the same options as its parent. */
function requestFor(struct: string): string {
  const flat = membersOf(struct, all).find(({ tags }) => "flat" in tags);
  return flat ? `{ ...request, ${flat.name}: ${requestFor(flat.type.name)} }` : "request";
}

const functions = exposed.map(({ name, doc, options, isJob, mayOmitOptions }, k) => {
  const call = `${isJob ? "runJob" : "callOnce"}<${resultTypes[k]}>("${name}", ${requestFor(options.name)}, control)`;
  return `${jsDoc(doc)}export async function ${name}(options: ${optionTypes[k]}${mayOmitOptions ? " = {}" : ""}): Promise<${resultTypes[k]}> {
    const [request, control] = check.parseOptions(${entriesOf(options.name, all)}, options);
    return ${finishers[name] ? `${finishers[name]}(await ${call})` : call};
  }`;
});

const controls = exposed
  .map(({ name, options }) => [name, controlsOf(options.name, all)] as const)
  .filter(([, list]) => list.length > 0);
const signatures = [...new Set([...optionTypes, ...resultTypes])].filter((name) => types.written.has(name));

const files = {
  "types.ts": `import type { MessagePart } from "../messages.js";
    import type { Prior, PriorWithParameters } from "../priors.js";
    import type { Control, Matrix, MatrixInput, Warning } from "../types.js";\n\n${[...types.written.values()].join("\n\n")}`,
  "functions.ts": `import * as v from "valibot";
    import * as convert from "../conversions.js";
    import * as check from "../options.js";
    import { priorSchema } from "../priors.js";
    import { callOnce } from "../runtime/core.js";
    import { runJob } from "../runtime/run-job.js";
    import type { ${signatures.sort()} } from "./types.js";\n\n${functions.join("\n\n")}`,
  "controls.ts": `import type { OptionControl } from "../types.js";\n
    /** For each function, the options that a command offers as flags and a page as fields. */
    export const optionControls: Record<${controls.map(([name]) => `"${name}"`).join(" | ")}, readonly OptionControl[]> = ${JSON.stringify(Object.fromEntries(controls))};`,
};

for (const [name, code] of Object.entries(files)) {
  const path = `wasm/src/generated/${name}`;
  const input = `// Generated from core/include/farrier by \`npm run build:module\`. Edit the headers, not this.\n${code}`;
  const biome = join(root, "node_modules/.bin/biome");
  const text = execFileSync(biome, ["check", "--write", `--stdin-file-path=${path}`], {
    cwd: root,
    input,
    encoding: "utf8",
  });
  if (!process.argv.includes("--check")) writeFileSync(join(root, path), text);
  else if (readFileSync(join(root, path), "utf8") !== text)
    fail(`${path} is out of date. Run \`npm run build:module\`.`);
}
