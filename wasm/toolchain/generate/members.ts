// What the generators all ask of a struct of options.
import type { Declaration, Member, Type } from "./declarations.js";
import { standIns } from "./special-cases.js";

export type Declarations = Map<string, Declaration>;

/** Through any aliases, but for those that JavaScript treats apart from the types that they stand for. */
export function resolved(type: Type, all: Declarations): Type {
  if (standIns[type.name]) return standIns[type.name];
  const declaration = all.get(type.name);
  return declaration?.kind === "alias" && !["Seed", "Labels"].includes(type.name)
    ? resolved(declaration.type, all)
    : type;
}

/** The type of the value, if there is one. */
export function given(type: Type, all: Declarations): Type {
  const plain = resolved(type, all);
  return plain.name === "optional" ? resolved(plain.of[0], all) : plain;
}

/** Without those tagged `@native`, which only C++ has. */
export function membersOf(struct: string, all: Declarations): Member[] {
  const declaration = all.get(struct);
  if (declaration?.kind !== "struct") throw new Error(`No public header declares the struct ${struct}.`);
  return declaration.members.filter(({ tags }) => !("native" in tags));
}

export function choicesOf(type: Type, all: Declarations): string[] | undefined {
  const declaration = all.get(type.name);
  return declaration?.kind === "enum" ? declaration.names : undefined;
}

/** An option may be left out if it is a std::optional or has an initializer, unless it is tagged `@required`. */
export function isRequired(member: Member, all: Declarations): boolean {
  const hasDefault = member.initializer !== undefined || resolved(member.type, all).name === "optional";
  return "required" in member.tags || !hasDefault;
}

/** As JavaScript would write it. */
export function defaultOf(member: Member, all: Declarations): string | undefined {
  const { initializer } = member;
  if (initializer === undefined || initializer === "{}" || isRequired(member, all)) return undefined;
  const [scope, enumerator] = initializer.split("::");
  const declaration = all.get(scope);
  if (declaration?.kind === "enum")
    return `"${declaration.names[declaration.enumerators.indexOf(enumerator)]}"`;
  return initializer.replaceAll("'", "").replace(/\.0$/, "");
}

export function jsDoc(lines: string[]): string {
  if (lines.length < 2) return lines.length === 0 ? "" : `/** ${lines[0]} */\n`;
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}
