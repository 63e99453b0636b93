// Reads the public headers with clang, into the little that the schema needs of them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type {
  Commented,
  Declaration,
  Member,
  Signature,
  Type,
} from "../../wasm/toolchain/generate/schema.js";
import { root, toolchain } from "../../wasm/toolchain/toolchain.js";

interface Node {
  kind: string;
  name?: string;
  tagUsed?: string;
  value?: string;
  init?: string;
  isImplicit?: boolean;
  completeDefinition?: boolean;
  hasInClassInitializer?: boolean;
  type?: { qualType: string };
  range: Record<"begin" | "end", { offset: number; tokLen: number }>;
  inner?: Node[];
}

const folder = join(root, "core/include/farrier");

/** Clang gives places as offsets and seldom names the file, so all the headers are made into one text. */
function inlined(header: string, seen: Set<string>): string {
  if (seen.has(header)) return "";
  seen.add(header);
  return readFileSync(join(folder, header), "utf8")
    .replace("#pragma once", "")
    .replace(/^#include "farrier\/(.+)"$/gm, (_, other) => inlined(other, seen));
}

function parseType(spelling: string): Type {
  const words = spelling.replace(/\bconst\b|\w+::|&/g, "").match(/[<>,]|\w+( \w+)*/g) ?? [];
  const next = (): Type => {
    const type: Type = { name: words.shift() ?? "", of: [] };
    if (words[0] === "<") while ((words.shift() ?? ">") !== ">") type.of.push(next());
    return type;
  };
  return next();
}

const children = (node: Node, kind: string): Node[] => (node.inner ?? []).filter((one) => one.kind === kind);
const descendants = (node: Node): Node[] => (node.inner ?? []).flatMap((one) => [one, ...descendants(one)]);

function commented(node: Node, source: Buffer): Commented {
  const before = source.subarray(0, node.range.begin.offset).toString().split("\n").slice(0, -1);
  const lines = before.slice(before.findLastIndex((line) => !line.trim().startsWith("///")) + 1);
  const tags: Record<string, string> = {};
  const doc = lines.flatMap((line) => {
    const [text, ...tagged] = line.replace(/^\s*\/\/\//, "").split(" @");
    // A tag that is too long for one line is repeated on the next.
    for (const [tag, ...words] of tagged.map((part) => part.split(" ")))
      tags[tag] = [tags[tag] ?? "", ...words].join(" ").trim();
    return text === "" && tagged.length > 0 ? [] : [text.slice(1)];
  });
  // A member whose name is a keyword of C++ ends in an underscore.
  return { name: node.name?.replace(/_$/, "") ?? "", doc, tags };
}

function memberOf(field: Node, source: Buffer): Member {
  const { begin, end } = field.range;
  const text = source.subarray(begin.offset, end.offset + end.tokLen).toString();
  const initializer = field.hasInClassInitializer ? text.slice(text.indexOf("=") + 1).trim() : undefined;
  return { ...commented(field, source), type: parseType(field.type?.qualType ?? ""), initializer };
}

function declarationOf(node: Node, siblings: Node[], source: Buffer): Declaration | undefined {
  const spelling = node.type?.qualType ?? "";
  if (node.kind === "CXXRecordDecl" && node.tagUsed === "struct" && node.completeDefinition) {
    const members = children(node, "FieldDecl").map((field) => memberOf(field, source));
    return { ...commented(node, source), kind: "struct", members };
  }
  if (node.kind === "EnumDecl") {
    const namesOf = siblings.find(
      (one) => one.name === "namesOf" && children(one, "ParmVarDecl")[0].type?.qualType === node.name,
    );
    const literals = namesOf ? descendants(namesOf).filter(({ kind }) => kind === "StringLiteral") : [];
    const names = literals.map(({ value }) => JSON.parse(value ?? ""));
    const enumerators = children(node, "EnumConstantDecl").map(({ name }) => name ?? "");
    return { ...commented(node, source), kind: "enum", names, enumerators };
  }
  if (node.kind === "TypeAliasDecl")
    return { ...commented(node, source), kind: "alias", type: parseType(spelling) };
  return undefined;
}

/** An analysis takes its options and a callback for progress. */
function signatureOf(node: Node, source: Buffer): Signature | undefined {
  const [options, callback, ...more] = children(node, "ParmVarDecl");
  if (node.kind !== "FunctionDecl" || !callback?.type?.qualType.includes("OnProgress") || more.length > 0)
    return undefined;
  const spelling = node.type?.qualType ?? "";
  return {
    ...commented(node, source),
    options: parseType(options.type?.qualType ?? ""),
    result: parseType(spelling.slice(0, spelling.indexOf("("))),
    mayOmitOptions: options.init !== undefined,
  };
}

export function readDeclarations(): { types: Declaration[]; signatures: Signature[] } {
  const seen = new Set<string>();
  const headers = readdirSync(folder).sort();
  const source = Buffer.from(headers.map((header) => inlined(header, seen)).join("\n"));
  const dump = ["-ast-dump=json", "-ast-dump-filter=farrier"].flatMap((flag) => ["-Xclang", flag]);
  const output = execFileSync("em++", ["-std=c++20", "-fsyntax-only", ...dump, "-xc++", "-"], {
    input: source,
    env: toolchain(),
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  // One document follows another, one for each block of the namespace.
  const blocks: Node[] = JSON.parse(`[${output.replaceAll("\n}\n{", "},{")}]`);
  const nodes = blocks.flatMap((block) => (block.kind === "NamespaceDecl" ? (block.inner ?? []) : []));
  return {
    types: nodes.flatMap((node) => declarationOf(node, nodes, source) ?? []),
    signatures: nodes.flatMap((node) => signatureOf(node, source) ?? []),
  };
}
