// Writes the TypeScript types of options, results and saved models.
import type { Member, Type } from "./declarations.js";
import { type Declarations, defaultOf, given, isRequired, jsDoc, membersOf, resolved } from "./members.js";
import { inputs, lists, modelHeader, outputs, renamed, standIns } from "./special-cases.js";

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
    const { name, of } = standIns[type.name] ?? type;
    if (name === "Matrix" && use === "saved") return "Matrix<number[]>";
    if (name === "Model") return this.#declared(name, "saved");
    const special = use === "options" ? inputs[name]?.type : outputs[name];
    if (special ?? scalars[name]) return special ?? scalars[name];
    if (name === "optional") return this.typeOf(of[0], use);
    if (name === "variant") return of.map((one) => this.typeOf(one, use)).join(" | ");
    if (name !== "vector") return this.#declared(name, use);
    if (of[0].name === "double") return numberLists[use];
    // Bytes are saved as base64.
    if (of[0].name === "uint8_t") return "string";
    return `${use === "options" ? "readonly " : ""}(${this.typeOf(of[0], use)})[]`;
  }

  #declared(name: string, use: Use): string {
    const declaration = this.#all.get(name);
    if (!declaration || declaration.kind === "function")
      throw new Error(`${name} has no form in TypeScript.`);
    // Most aliases only shorten the C++.
    if (declaration.kind === "alias" && !("exported" in declaration.tags))
      return this.typeOf(declaration.type, use);
    const shown = renamed[name] ?? name;
    if (this.written.has(shown)) return shown;
    this.written.set(shown, "");
    let text = jsDoc(declaration.doc);
    if (declaration.kind === "struct") {
      text += this.#interface(name, shown, use);
    } else if (declaration.kind === "alias") {
      text += `export type ${shown} = ${this.typeOf(declaration.type, use)};`;
    } else {
      const names = declaration.names.map((one) => JSON.stringify(one));
      text += `export type ${shown} = ${names.join(" | ")};`;
      if (lists[name]) text += `\n\nexport const ${lists[name]} = [${names.join(", ")}] as const;`;
    }
    this.written.set(shown, text);
    return shown;
  }

  #interface(name: string, shown: string, use: Use): string {
    const members = membersOf(name, this.#all);
    const bases = members.filter(({ tags }) => "flat" in tags).map(({ type }) => this.typeOf(type, use));
    if (bases.length === 0 && this.#withControl.has(name)) bases.push("Control");
    const body = members.filter(({ tags }) => !("flat" in tags)).map((one) => this.#member(name, one, use));
    const heritage = bases.length > 0 ? ` extends ${bases.join(", ")}` : "";
    return `export interface ${shown}${heritage} {\n${name === "Model" ? modelHeader : ""}${body.join("\n")}\n}`;
  }

  #member(struct: string, member: Member, use: Use): string {
    const key = `${struct}.${member.name}`;
    const isOption = use === "options";
    const type = (isOption ? inputs[key]?.type : outputs[key]) ?? this.typeOf(member.type, use);
    const optional = isOption
      ? !isRequired(member, this.#all)
      : resolved(member.type, this.#all).name === "optional";
    const byDefault = isOption ? defaultOf(member, this.#all) : undefined;
    const doc = [...member.doc];
    if (byDefault) doc.push(`${doc.pop() ?? ""} Default \`${byDefault}\`.`.trim());
    const line = `${jsDoc(doc)}${member.name}${optional ? "?" : ""}: ${type};`;
    if (given(member.type, this.#all).name !== "Message") return line;
    return `${line}\n/** The \`messageParts\` of \`${member.name}\`. */\n${member.name}Parts?: MessagePart[];`;
  }
}
