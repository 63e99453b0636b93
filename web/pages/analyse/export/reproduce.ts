// The command and the script that repeat an analysis. Names from the user's files are always quoted.
import type { PriorWithParameters, TableFormat } from "farrier";
import { FromFiles, type Recipe } from "../analyses/kind.js";
import type { Data } from "../data/dataset.js";
import type { Options } from "../form.js";

const given = (options: object): [string, unknown][] =>
  Object.entries(options).filter(([, value]) => value !== undefined);

/** For a POSIX shell. */
function shellWord(text: string): string {
  return /^[\w.,:/+-][\w.,:/+=-]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

const pathOf = ({ name }: { name: string }): string => (name.startsWith("-") ? `./${name}` : name);

function argumentOf(value: unknown): string {
  if (value instanceof FromFiles) return argumentOf(value.paths.map((name) => pathOf({ name })));
  if (value instanceof File) return pathOf(value);
  if (Array.isArray(value)) {
    return value
      .map((name: string) => (/[",\n]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name))
      .join(",");
  }
  if (typeof value !== "object") return value === "\t" ? "tab" : String(value);
  const { name, ...parameters } = value as PriorWithParameters;
  return [name, ...given(parameters).map((pair) => pair.join("="))].join(":");
}

function flagsOf(options: object, prefix = ""): string[] {
  return given(options).flatMap(([key, value]) => {
    const flag = `--${value === false ? "no-" : ""}${prefix}${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (key === "reference")
      return given(value as object).map((pair) => `${flag} ${shellWord(pair.join("="))}`);
    return typeof value === "boolean" ? flag : `${flag} ${shellWord(argumentOf(value))}`;
  });
}

function formatFlags({ types = {}, ...format }: TableFormat, prefix = ""): string[] {
  const typed = (type: string): string[] | undefined => {
    const names = Object.keys(types).filter((name) => types[name] === type);
    return names.length > 0 ? names : undefined;
  };
  return flagsOf({ ...format, text: typed("text"), numeric: typed("number") }, prefix);
}

export function commandOf(
  { command, options, followUps = [] }: Recipe,
  { files: [main, second], keys, where = {} }: Data,
): string {
  const parts = [
    `farrier ${command} ${shellWord(pathOf(main.file))}`,
    ...formatFlags(main.format),
    ...(second
      ? [...flagsOf({ join: second.file, joinId: keys.otherId }), ...formatFlags(second.format, "join-")]
      : []),
    ...Object.entries(where).flatMap((pair) => flagsOf({ where: pair.join("=") })),
    ...flagsOf(options),
    // Two steps may share an option, such as the folds.
    ...new Set(followUps.flatMap(({ flag, options }) => flagsOf({ [flag]: true, ...options }))),
  ];
  const lines = [parts[0]];
  for (const part of parts.slice(1)) {
    if (`${lines.at(-1)} ${part}`.length > 88) lines.push(`  ${part}`);
    else lines[lines.length - 1] += ` ${part}`;
  }
  return lines.join(" \\\n");
}

function literal(first: string, options: Options): string {
  const text = (value: unknown): string => {
    if (value instanceof FromFiles) return value.code;
    if (typeof value === "number") return String(value);
    return value instanceof File
      ? `readFileSync(${JSON.stringify(value.name)}, "utf8")`
      : JSON.stringify(value);
  };
  return `{ ${[first, ...given(options).map(([key, value]) => `${key}: ${text(value)}`)].join(", ")} }`;
}

export function scriptOf(
  { call, options, followUps = [] }: Recipe,
  { files, keys, where }: Data,
  table: string,
): string {
  const read = files.map(
    ({ file, format }) =>
      `await readTable(${literal(`source: readFileSync(${JSON.stringify(file.name)})`, { ...format })});`,
  );
  const isJoined = files.length > 1;
  const reading = isJoined
    ? [
        `const first = ${read[0]}`,
        `const other = ${read[1]}`,
        `const table = joinTables(${literal("table: first, other", { ...keys, where })});`,
      ]
    : where
      ? [`const whole = ${read[0]}`, `const table = filterRows(${literal("table: whole", { where })});`]
      : [`const table = ${read[0]}`];
  const imports = [
    call,
    ...followUps.map(({ call }) => call),
    ...(isJoined ? ["joinTables"] : where ? ["filterRows"] : []),
    "readTable",
    "writeCsv",
  ];
  return [
    'import { readFileSync } from "node:fs";',
    `import { ${imports.sort().join(", ")} } from "farrier";`,
    "",
    ...reading,
    `${followUps.length > 0 ? "let" : "const"} analysis = await ${call}(${literal("table", options)});`,
    ...followUps.map(({ call, options }) => `analysis = await ${call}(${literal("analysis", options)});`),
    `process.stdout.write(writeCsv(analysis.tables.${table}));`,
  ].join("\n");
}
