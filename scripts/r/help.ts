// Writes a function's help page, in R's own markup, from the comments of the core's headers.
import { defaultOf, given } from "../../wasm/toolchain/generate/members.js";
import type { Member, Type } from "../../wasm/toolchain/generate/schema.js";
import { argumentOf, declarations, formalsOf, membersOf, type RFunction, snake } from "./describe.js";
import { isPlace } from "./places.js";

/** R sets its manuals in LaTeX, which lacks these. */
const spelt: Record<string, string> = {
  ...{ β: "beta", η: "eta", θ: "theta", κ: "kappa", μ: "mu", σ: "sigma", τ: "tau", Σ: "sum" },
  ...{
    "−": "-",
    "–": "-",
    "²": "^2",
    "½": "1/2",
    "×": "*",
    "…": "...",
    "√": "sqrt ",
    ₙ: "_n",
    "₁": "1",
    "₀": "0",
  },
  ...{ "∝": "proportional to", "≤": "<=", "≥": ">=", "≠": "!=" },
};

const inR: Record<string, string> = {
  "[]": "list()",
  "JSON.stringify": "saveRDS",
  true: "TRUE",
  false: "FALSE",
  Infinity: "Inf",
};

function codeInR(code: string): string {
  if (/^[a-z][\w.]*$/.test(code) && !inR[code]) return snake(code);
  return inR[code] ?? code.replace(/^\[(.+)\]$/, "c($1)");
}

function markUp(lines: string[]): string {
  return lines
    .join("\n")
    .replace(/,? (each )?ready for `writeCsv`/g, ", as data frames")
    .replace(/[^ -~\n]/gu, (character) => spelt[character] ?? character)
    .replace(/[\\%{}]/g, "\\$&")
    .replace(/`([^`]+)`/g, (_, code: string) => `\\code{${codeInR(code)}}`);
}

const shapes: Record<string, string> = {
  bool: "\\code{TRUE} or \\code{FALSE}",
  int: "a whole number",
  double: "a number",
  string: "a string",
  map: "a named vector or list",
  ColumnName: "the name of a column",
  ColumnNames: "names of columns",
  ColumnOrColumns: "names of columns",
  ColumnPair: '\\code{"a:b"} or \\code{c("a", "b")}',
  LabelOrLabels: "one label or several",
  Labels: "a factor or a vector of labels",
  Matrix: "a matrix, or a data frame of numbers",
  CorrelationBlock: "a matrix",
  Model: "the \\code{model} of a fit, or one from \\code{\\link{read_model}}",
  StoredModel: "the \\code{model} of a fit, or one from \\code{\\link{read_model}}",
  Prior: "a prior's name, or a list of its \\code{name} and parameters",
  RegressionAnalysis: "the result of \\code{\\link{farrier}} or \\code{\\link{analyse_regression}}",
  Seed: "a whole number. By default it is drawn from R's generator, so that \\code{\\link{set.seed}} fixes it",
  Table: "a data frame",
};

const vectors: Record<string, string> = {
  double: "numbers",
  int: "whole numbers",
  uint8_t: "a raw vector",
  string: "strings",
  ColumnRef: "names or numbers of columns",
};

const eitherOf = new Intl.ListFormat("en-GB", { type: "disjunction" });

function shapeOf(type: Type): string {
  if (shapes[type.name]) return shapes[type.name];
  if (type.name === "optional") return shapeOf(type.of[0]);
  if (type.name === "variant") return type.of.map(shapeOf).join(", or ");
  if (type.name === "vector") return vectors[type.of[0].name] ?? `a list, each item ${shapeOf(type.of[0])}`;
  const declaration = declarations.get(type.name);
  if (declaration?.kind === "alias") return shapeOf(declaration.type);
  if (declaration?.kind === "enum")
    return eitherOf.format(declaration.names.map((name) => `\\code{"${name}"}`));
  return `a list of ${membersOf(type.name)
    .map(({ name }) => `\\code{${snake(name)}}`)
    .join(", ")}`;
}

function commentOf(struct: string, member: Member): string {
  const text = markUp(member.doc);
  return isPlace(struct, member.name) ? text.replace(/(from) 0/i, "$1 1") : text;
}

function describeOption(one: RFunction, member: Member): string {
  const value = member.name === "seed" ? undefined : defaultOf(member, declarations);
  const parts = [
    commentOf(one.options, member),
    `Give ${shapeOf(member.type)}.`,
    value && !value.includes("{") ? `The default is \\code{${inR[value] ?? value}}.` : "",
  ];
  return `\\item{${argumentOf(one, member)}}{${parts.filter(Boolean).join("\n")}}`;
}

/** The tables and the coefficients are what most readers look for, so their members are listed too. */
function describeMembers(struct: string): string[] {
  return membersOf(struct).map((member) => {
    const type = given(member.type, declarations).name;
    const inner = /(Tables|Coefficients)$/.test(type)
      ? `\n\\describe{\n${describeMembers(type).join("\n")}\n}`
      : "";
    const comment =
      commentOf(struct, member) ||
      (type === "Model"
        ? "For predicting, and for \\code{\\link{write_model}}."
        : markUp(declarations.get(type)?.doc ?? []));
    return `\\item{${snake(member.name)}}{${comment}${inner}}`;
  });
}

export function helpPage(one: RFunction): string {
  const topic = one.isMethod ? `${one.name}.farrier_model` : one.name;
  const head = one.isMethod ? `\\method{${one.name}}{farrier_model}` : one.name;
  const title = one.name.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
  const about = [one.doc, declarations.get(one.options)?.doc ?? []].map(markUp).filter(Boolean);
  const members = describeMembers(one.result);
  return [
    `\\name{${topic}}`,
    `\\alias{${topic}}`,
    `\\title{${title}}`,
    `\\description{\n${about.join("\n\n") || `${title}.`}\n}`,
    `\\usage{\n${head}(\n  ${formalsOf(one).join(",\n  ")}\n)\n}`,
    "\\arguments{",
    ...one.required.map((member) => describeOption(one, member)),
    "\\item{...}{Not used. Give the other options by their full names.}",
    ...one.optional.map((member) => describeOption(one, member)),
    "}",
    members.length > 0
      ? `\\value{\nA list of those of these that apply.\n${members.join("\n")}\n}`
      : "\\value{Numbers.}",
    "\\seealso{\\link{farrier-package}, for errors, warnings and progress.}\n",
  ].join("\n");
}
