// Generates wasm/src/generated from the public headers and wasm/bindings/modules. With --check, it fails
// if those files are out of date.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { moduleNames } from "../source-hash.js";
import { fail, root } from "../toolchain.js";
import { controlsOf } from "./controls.js";
import { readDeclarations } from "./declarations.js";
import { jsDoc, membersOf } from "./members.js";
import { entriesOf } from "./shapes.js";
import { finishers, runners } from "./special-cases.js";
import { TypeWriter } from "./types.js";

const all = readDeclarations();
const exposed = moduleNames.flatMap((module) => {
  const bindings = readFileSync(join(root, `wasm/bindings/modules/${module}.cpp`), "utf8");
  return [...bindings.matchAll(/\bexpose(Job<[\w:]+>)?\("(\w+)"/g)].map(([, job, name]) => {
    const declaration = all.get(name);
    if (declaration?.kind !== "function") return fail(`No public header declares the function ${name}.`);
    return { ...declaration, module, isJob: job !== undefined };
  });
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
  const call = `${runners[name] ?? (isJob ? "runJob" : "callOnce")}<${resultTypes[k]}>("${name}", ${requestFor(options.name)}, control)`;
  return `${jsDoc(doc)}export async function ${name}(options: ${optionTypes[k]}${mayOmitOptions ? " = {}" : ""}): Promise<${resultTypes[k]}> {
    const [request, control] = check.parseOptions(${entriesOf(options.name, all)}, options);
    return ${finishers[name] ? `${finishers[name]}(await ${call})` : call};
  }`;
});

const controls = exposed
  .map(({ name, options }) => [name, controlsOf(options.name, all)] as const)
  .filter(([, list]) => list.length > 0);
const elsewhere = exposed.filter(({ module }) => module !== "core").map(({ name, module }) => [name, module]);

function functionsFile(wanted: (module: string) => boolean): string {
  const chosen = exposed.flatMap(({ module }, k) => (wanted(module) ? [k] : []));
  const signatures = new Set(chosen.flatMap((k) => [optionTypes[k], resultTypes[k]]));
  const code = chosen.map((k) => functions[k]).join("\n\n");
  const imports = {
    "v.": 'import * as v from "valibot";',
    "blocks.": 'import * as blocks from "../genetics/blocks.js";',
    "convert.": 'import * as convert from "../conversions.js";',
    "check.": 'import * as check from "../options.js";',
    priorSchema: 'import { priorSchema } from "../priors.js";',
    callOnce: 'import { callOnce } from "../runtime/core.js";',
    runJob: 'import { runJob } from "../runtime/run-job.js";',
  };
  const used = Object.entries(imports).filter(
    ([word]) => code.includes(` ${word}`) || code.includes(`(${word}`),
  );
  return `${used.map(([, line]) => line).join("\n")}
    import type { ${[...signatures].filter((name) => types.written.has(name)).sort()} } from "./types.js";\n\n${code}`;
}

const files = {
  "types.ts": `import type { MessagePart } from "../messages.js";
    import type { Prior, PriorWithParameters } from "../priors.js";
    import type { Control, CorrelationInput, Matrix, MatrixInput, Warning } from "../types.js";\n\n${[...types.written.values()].join("\n\n")}`,
  "functions.ts": functionsFile((module) => module !== "genome"),
  // Apart, so that only a program that calls them loads them.
  "genome.ts": functionsFile((module) => module === "genome"),
  "modules.ts": `import type { ModuleName } from "../runtime/protocol.js";\n
    /** The module of each function that does not run in \`core\`. */
    export const otherModules: Record<string, ModuleName | undefined> = ${JSON.stringify(Object.fromEntries(elsewhere))};`,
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
