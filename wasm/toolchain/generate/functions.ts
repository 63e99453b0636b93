// Writes the library's function for each of the core's.
import { type Declarations, flatKeys, given, jsDoc, membersOf, ownMembers } from "./members.js";
import type { Exposed } from "./schema.js";
import { entriesOf } from "./shapes.js";
import { finishers, runners } from "./special-cases.js";

const takes = ({ options }: Exposed, type: string, all: Declarations): boolean =>
  membersOf(options.name, all).some((member) => member.type.name === type);

export const takesTable = (exposed: Exposed, all: Declarations): boolean => takes(exposed, "Table", all);

/** The core reads each member tagged `@flat` as a struct of its own. */
function requestFor(struct: string, all: Declarations, from = "request", hidden: string[] = []): string {
  const nested = ownMembers(struct, all, hidden)
    .filter(({ member }) => "flat" in member.tags)
    .map(({ member: { name, type }, hides }) => {
      const own = `convert.only(request, ${JSON.stringify(flatKeys(type.name, all, hides))})`;
      return `${name}: ${requestFor(type.name, all, own, hides)}`;
    });
  return nested.length > 0 ? `{ ...${from}, ${nested.join(", ")} }` : from;
}

/** What must be done to a result's members, and theirs, that the boundary cannot tell from their C++ types. */
function finishingOf(struct: string, all: Declarations, owner = "result"): string[] {
  if (all.get(struct)?.kind !== "struct" || struct === "Model") return [];
  return membersOf(struct, all).flatMap(({ name, type, tags }) => {
    const finisher = finishers[(type.name === "optional" ? type.of[0] : type).name];
    if (finisher) return [`${finisher}(${owner}, "${name}");`];
    if (tags.orElse)
      return [`${owner}.${name} ??= result.${tags.orElse} as NonNullable<typeof ${owner}.${name}>;`];
    return type.name === "optional" ? [] : finishingOf(given(type, all).name, all, `${owner}.${name}`);
  });
}

export function functionOf(
  exposed: Exposed,
  optionType: string,
  resultType: string,
  all: Declarations,
): string {
  const { name, doc, tags, options, result, isJob, mayOmitOptions } = exposed;
  const runner = `${runners[name] ?? (isJob ? "runJob" : "callOnce")}<${resultType}>`;
  const request = requestFor(options.name, all);
  let signature = `(options: ${optionType}${mayOmitOptions ? " = {}" : ""}): Promise<${resultType}>`;
  let call = `${runner}("${name}", ${request}, control)`;
  if (takesTable(exposed, all)) call = `onTable(${runner}, "${name}", ${request}, control)`;
  let returned = "result";
  if (tags.adds) {
    const fuller = `Earlier & Required<Pick<${resultType}, "${tags.adds}">>`;
    const keys = JSON.stringify(membersOf(result.name, all).map((member) => member.name));
    signature = `<Earlier extends ${resultType}>(options: FollowUpOptions<Earlier> & Omit<${optionType}, "analysis">): Promise<${fuller}>`;
    call = `onAnalysis(${runner}, "${name}", { ...request, analysis: convert.only(options.analysis, ${keys}) }, control)`;
    returned = `{ ...options.analysis, ...result } as ${fuller}`;
  }
  const finishing = finishingOf(result.name, all);
  const isPlain = finishing.length === 0 && returned === "result";
  return `${jsDoc(doc)}export async function ${name}${signature} {
    const [request, control] = check.parseOptions(${entriesOf(options.name, all)}, options);
    ${isPlain ? `return ${call};` : `const result = await ${call}; ${finishing.join("\n")} return ${returned};`}
  }`;
}
