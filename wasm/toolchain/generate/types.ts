// Writes the TypeScript types of options, results and saved models.

import {
  type Declarations,
  defaultOf,
  flatKeys,
  given,
  isRequired,
  jsDoc,
  ownMembers,
  resolved,
} from "./members.js";
import type { Member, Type } from "./schema.js";
import { inputs, lists, modelHeader, outputs } from "./special-cases.js";

/** A list of numbers is any array-like in options, a typed array in results, and a plain array in a model. */
type Use = "options" | "result" | "saved";

const numberLists: Record<Use, string> = {
  options: "ArrayLike<number>",
  result: "Float64Array",
  saved: "number[]",
};
const scalars: Record<string, string> = {
  double: "number",
  int: "number",
  Seed: "number",
  bool: "boolean",
  string: "string",
  Message: "string",
};

export class TypeWriter {
  /** The text of each declaration that has been reached. A struct keeps the form in which it is first reached. */
  readonly written = new Map<string, string>();
  readonly #all: Declarations;
  readonly #withControl: Set<string>;

  /** `withControl` names the structs that are the arguments of functions. */
  constructor(all: Declarations, withControl: Set<string>) {
    this.#all = all;
    this.#withControl = withControl;
  }

  typeOf(type: Type, use: Use): string {
    const { name, of } = type;
    if (name === "Matrix" && use === "saved") return "Matrix<number[]>";
    if (name === "Model") return this.#declared(name, "saved");
    const special = use === "options" ? inputs[name]?.type : outputs[name];
    if (special ?? scalars[name]) return special ?? scalars[name];
    if (name === "optional") return this.typeOf(of[0], use);
    if (name === "variant") return of.map((one) => this.typeOf(one, use)).join(" | ");
    if (name === "map") return "Readonly<Record<string, string>>";
    if (name !== "vector") return this.#declared(name, use);
    if (of[0].name === "double") return numberLists[use];
    // Bytes are saved as base64.
    if (of[0].name === "uint8_t") return "string";
    return `${use === "options" ? "readonly " : ""}(${this.typeOf(of[0], use)})[]`;
  }

  #declared(name: string, use: Use): string {
    const declaration = this.#all.get(name);
    if (!declaration) throw new Error(`${name} has no form in TypeScript.`);
    // Most aliases only shorten the C++.
    if (declaration.kind === "alias" && !("exported" in declaration.tags))
      return this.typeOf(declaration.type, use);
    if (this.written.has(name)) return name;
    this.written.set(name, "");
    let text = jsDoc(declaration.doc);
    if (declaration.kind === "struct") {
      text += this.#interface(name, use);
    } else if (declaration.kind === "alias") {
      text += `export type ${name} = ${this.typeOf(declaration.type, use)};`;
    } else {
      const names = declaration.names.map((one) => JSON.stringify(one));
      text += `export type ${name} = ${names.join(" | ")};`;
      if (lists[name]) text += `\n\nexport const ${lists[name]} = [${names.join(", ")}] as const;`;
    }
    this.written.set(name, text);
    return name;
  }

  #interface(name: string, use: Use): string {
    const members = ownMembers(name, this.#all);
    const flats = members.filter(({ member }) => "flat" in member.tags);
    const bases = flats.map(({ member: { type }, hides }) => {
      const omitted = flatKeys(type.name, this.#all).filter((key) => hides.includes(key));
      const base = this.typeOf(type, use);
      return omitted.length > 0 ? `Omit<${base}, ${omitted.map((key) => `"${key}"`).join(" | ")}>` : base;
    });
    if (this.#withControl.has(name) && !flats.some(({ member }) => this.#withControl.has(member.type.name)))
      bases.push("Control");
    const body = members
      .filter((one) => !flats.includes(one))
      .map(({ member }) => this.#member(name, member, use));
    const heritage = bases.length > 0 ? ` extends ${bases.join(", ")}` : "";
    return `export interface ${name}${heritage} {\n${name === "Model" ? modelHeader : ""}${body.join("\n")}\n}`;
  }

  #member(struct: string, member: Member, use: Use): string {
    const key = `${struct}.${member.name}`;
    const isOption = use === "options";
    const type = (isOption ? inputs[key]?.type : outputs[key]) ?? this.typeOf(member.type, use);
    const optional = isOption
      ? !isRequired(member, this.#all)
      : resolved(member.type, this.#all).name === "optional" && !member.tags.orElse;
    const byDefault = isOption ? defaultOf(member, this.#all) : undefined;
    const doc = [...member.doc];
    if (byDefault) doc.push(`${doc.pop() ?? ""} Default \`${byDefault}\`.`.trim());
    const line = `${jsDoc(doc)}${member.name}${optional ? "?" : ""}: ${type};`;
    if (given(member.type, this.#all).name !== "Message") return line;
    return `${line}\n/** The \`messageParts\` of \`${member.name}\`. */\n${member.name}Parts?: MessagePart[];`;
  }
}
