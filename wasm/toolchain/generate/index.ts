// Generates wasm/src/generated from core/schema.json. With --check, it fails if those files are out of date.
// It needs only Node.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "../toolchain.js";
import { controlsOf } from "./controls.js";
import { readFamilyFacts } from "./family-facts.js";
import { functionOf, takesTable } from "./functions.js";
import { choicesOf } from "./members.js";
import { readSchema } from "./schema.js";
import { TypeWriter } from "./types.js";

const { functions: exposed, types: declared } = readSchema();
const all = new Map(declared.map((declaration) => [declaration.name, declaration]));

const types = new TypeWriter(all, new Set(exposed.map(({ options }) => options.name)));
// Options come first, so that a struct that a result repeats keeps the form in which it is given.
const optionTypes = exposed.map(({ options }) => types.typeOf(options, "options"));
const resultTypes = exposed.map(({ result }) => types.typeOf(result, "result"));
types.typeOf({ name: "FamilyFacts", of: [] }, "result");

const controls = exposed
  .map((one) => [one.name, controlsOf(one.options.name, all, takesTable(one, all))] as const)
  .filter(([, list]) => list.length > 0);
const elsewhere = exposed.filter(({ group }) => group !== "core").map(({ name, group }) => [name, group]);

function functionsFile(...groups: string[]): string {
  const chosen = exposed.flatMap(({ group }, k) => (groups.includes(group) ? [k] : []));
  const signatures = new Set(chosen.flatMap((k) => [optionTypes[k], resultTypes[k]]));
  const code = chosen.map((k) => functionOf(exposed[k], optionTypes[k], resultTypes[k], all)).join("\n\n");
  const imports = {
    "v.": 'import * as v from "valibot";',
    "blocks.": 'import * as blocks from "../genetics/blocks.js";',
    "convert.": 'import * as convert from "../conversions.js";',
    "check.": 'import * as check from "../options.js";',
    "tables.": 'import * as tables from "../tables/schemas.js";',
    priorSchema: 'import { priorSchema } from "../priors.js";',
    callOnce: 'import { callOnce } from "../runtime/core.js";',
    runJob: 'import { runJob } from "../runtime/run-job.js";',
    onTable: 'import { type FollowUpOptions, onAnalysis, onTable } from "../tables/to-core/run.js";',
  };
  const statements = code.replace(/\/\*\*.*?\*\//gs, "");
  const used = Object.entries(imports).filter(([word]) =>
    new RegExp(`\\W${word.replace(".", "\\.")}`).test(statements),
  );
  return `${used.map(([, line]) => line).join("\n")}
    import type { ${[...signatures].filter((name) => types.written.has(name)).sort()} } from "./types.js";\n\n${code}`;
}

const familyFacts = await readFamilyFacts(choicesOf({ name: "Family", of: [] }, all) ?? []);

const files = {
  "types.ts": `import type { MessagePart } from "../messages.js";
    import type { Prior, PriorWithParameters } from "../priors.js";
    import type { Table } from "../tables/table.js";
    import type { OutputColumn } from "../tables/write-csv.js";
    import type { Control, CorrelationInput, Matrix, MatrixInput, Warning } from "../types.js";\n\n${[...types.written.values()].join("\n\n")}`,
  "functions.ts": functionsFile("core", "means"),
  // Apart, so that only a program that calls them loads them.
  "genome.ts": functionsFile("genome"),
  "tables.ts": functionsFile("tables"),
  "modules.ts": `import type { ModuleName } from "../runtime/protocol.js";\n
    /** The module of each function that does not run in \`core\`. */
    export const otherModules: Record<string, ModuleName | undefined> = ${JSON.stringify(Object.fromEntries(elsewhere))};`,
  "controls.ts": `import type { OptionControl } from "../types.js";\n
    /** For each function, the options that a command offers as flags and a page as fields. */
    export const optionControls: Record<${controls.map(([name]) => `"${name}"`).join(" | ")}, readonly OptionControl[]> = ${JSON.stringify(Object.fromEntries(controls))};`,
  "families.ts": `import type { Family, FamilyFacts } from "./types.js";\n
    /** For a form that offers only the options that apply. */
    export const familyFacts: Readonly<Record<Family, FamilyFacts>> = ${JSON.stringify(familyFacts)};`,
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
