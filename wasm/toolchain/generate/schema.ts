// The shape of core/schema.json, which describes the core's functions and types to every host.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../toolchain.js";

/** `std::optional<std::vector<double>>` is "optional" of "vector" of "double". */
export interface Type {
  name: string;
  of: Type[];
}

export interface Commented {
  name: string;
  /** The lines of its `///` comment, without the tags. */
  doc: string[];
  /** What follows each `@tag` of that comment, to the next tag or the end of its line. */
  tags: Record<string, string>;
}

export interface Member extends Commented {
  type: Type;
  /** As it is written in C++. */
  initializer?: string;
}

export type Declaration = Commented &
  (
    | { kind: "struct"; members: Member[] }
    | { kind: "enum"; names: string[]; enumerators: string[] }
    | { kind: "alias"; type: Type }
  );

export interface Signature extends Commented {
  options: Type;
  result: Type;
  mayOmitOptions: boolean;
}

export interface Exposed extends Signature {
  /** The file of core/host/functions that lists it. */
  group: string;
  isJob: boolean;
}

export interface Schema {
  functions: Exposed[];
  types: Declaration[];
}

export const schemaFile = join(root, "core/schema.json");

export const readSchema = (): Schema => JSON.parse(readFileSync(schemaFile, "utf8"));
