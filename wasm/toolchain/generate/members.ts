// What the generators all ask of a struct of options.
import type { Declaration, Member, Type } from "./schema.js";
import { inputs } from "./special-cases.js";

export type Declarations = Map<string, Declaration>;

/** Through any aliases, but for those that JavaScript treats apart from the types that they stand for. */
export function resolved(type: Type, all: Declarations): Type {
  const declaration = all.get(type.name);
  return declaration?.kind === "alias" && type.name !== "Seed" && !inputs[type.name]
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

/**
 * The members that are not `hidden`. One that is tagged `@flat` has its own members stand in its place, but for those
 * that it `hides`: any that its siblings supply, and any in its tag `@without`.
 */
export function ownMembers(
  struct: string,
  all: Declarations,
  hidden: string[] = [],
): { member: Member; hides: string[] }[] {
  const members = membersOf(struct, all).filter(({ name }) => !hidden.includes(name));
  const taken = [...hidden, ...members.filter(({ tags }) => !("flat" in tags)).map(({ name }) => name)];
  return members.map((member) => {
    const hides = [...taken, ...(member.tags.without?.split(" ") ?? [])];
    if ("flat" in member.tags) taken.push(...flatKeys(member.type.name, all, hides));
    return { member, hides };
  });
}

/** The options that a struct has in JavaScript. */
export function flatKeys(struct: string, all: Declarations, hidden: string[] = []): string[] {
  return ownMembers(struct, all, hidden).flatMap(({ member: { name, type, tags }, hides }) =>
    "flat" in tags ? flatKeys(type.name, all, hides) : name,
  );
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
