// A prior as an attribute: `horseshoe`, or with parameters `tpb(a=0.5, b=1)`.
import { type PriorName, type PriorWithParameters, priorNames } from "farrier";
import { html, type TemplateResult } from "lit";
import { inks } from "../../charts/inks.js";
import { type Choices, numberField, select } from "./controls.js";
import { attempt, BrokenRule, readNumber, type Setting } from "./settings.js";

type Parameter = Exclude<keyof PriorWithParameters, "name">;

const parametersOf: Partial<Record<PriorName, Partial<Record<Parameter, string>>>> = {
  "student-t": { df: "Degrees of freedom" },
  tpb: { a: "Spike, a", b: "Tails, b" },
  neg: { shape: "Shape" },
  "normal-gamma": { shape: "Shape" },
  "inverse-gaussian": { delta: "Mean, δ" },
  "spike-slab-lasso": { w: "Share of signals, w", ratio: "Spike’s width" },
  "discrete-mixture": { w: "Share of signals, w" },
};

export const priorChoices = Object.fromEntries(
  priorNames.map((name) => [name, inks[name].label]),
) as Choices<PriorName>;

function parametersText({ name: _, ...parameters }: PriorWithParameters): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return given.length ? `(${given.map(([key, value]) => `${key}=${value}`).join(", ")})` : "";
}

/** For legends and tables: "Student’s t (df=5)". */
export function priorLabel(prior: PriorWithParameters): string {
  return `${inks[prior.name].label} ${parametersText(prior)}`.trim();
}

/** The parameters' ranges are the library's to check. */
function parsePrior(text: string): PriorWithParameters {
  const [, name, list = ""] = /^([a-z-]+)\s*(?:\((.*)\))?$/.exec(text.trim()) ?? [];
  if (!Object.hasOwn(priorChoices, name)) {
    throw new BrokenRule(`one of ${priorNames.join(", ")}, with any parameters as in student-t(df=5)`);
  }
  const prior: PriorWithParameters = { name: name as PriorName };
  const allowed = Object.keys(parametersOf[prior.name] ?? {});
  for (const entry of list.trim() ? list.split(",") : []) {
    const [key, ...value] = entry.split("=").map((part) => part.trim());
    const number = readNumber(value.join("="));
    if (!allowed.includes(key) || !Number.isFinite(number)) {
      const form = allowed.map((parameter) => `${parameter}=NUMBER`).join(", ");
      throw new BrokenRule(form ? `written as ${name}(${form})` : `${name} alone, which has no parameters`);
    }
    prior[key as Parameter] = number;
  }
  return prior;
}

/** A choice of prior, and a field for each of its parameters. One left empty is the library's to set or learn. */
export function priorFields(field: {
  label: string;
  value: PriorWithParameters | undefined;
  change(prior: PriorWithParameters): void;
  invalid?: boolean;
}): TemplateResult {
  const { label, value: prior, change, invalid } = field;
  const parameters = Object.entries((prior && parametersOf[prior.name]) ?? {}).map(([key, parameterLabel]) =>
    numberField({
      label: parameterLabel,
      value: String(prior?.[key as Parameter] ?? ""),
      placeholder: "automatic",
      invalid,
      change: (text) => change({ ...(prior as PriorWithParameters), [key]: text ? Number(text) : undefined }),
    }),
  );
  const choose = (name: PriorName) => change({ name });
  return html`${select({ label, choices: priorChoices, value: prior?.name ?? "", change: choose, invalid: !prior || (invalid && parameters.length === 0) })}${parameters}`;
}

export function priorSetting(options: { label: string; default: PriorName }): Setting<PriorWithParameters> {
  return {
    label: options.label,
    fallback: options.default,
    parse: parsePrior,
    control: (text, change, invalid) =>
      priorFields({
        label: options.label,
        value: attempt(parsePrior, text),
        invalid,
        change: (prior) => change(prior.name + parametersText(prior)),
      }),
  };
}
