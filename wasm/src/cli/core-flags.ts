// The flags for the core's options. They come from its table, so a new option needs no edit here.
import { type Command, Option } from "commander";
import { type OptionControl, priorNames } from "../index.js";
import { labelByColumn, list, listOrAll, number, numberOrName, numbers, prior } from "./arguments.js";
import { kebabCase } from "./errors.js";

type Parse = (text: string, earlier: never) => unknown;

const values: Record<Exclude<OptionControl["kind"], "boolean">, { placeholder: string; parse: Parse }> = {
  numbers: { placeholder: "<numbers>", parse: numbers },
  label: { placeholder: "<label>", parse: String },
  labels: { placeholder: "<labels>", parse: list },
  column: { placeholder: "<column>", parse: String },
  columns: { placeholder: "<columns>", parse: list },
  "columns-or-all": { placeholder: "<columns>", parse: listOrAll },
  // A column may be named 2, so only the table can tell which it is.
  "column-or-number": { placeholder: "<column>", parse: String },
  "label-by-column": { placeholder: "<column=level>", parse: labelByColumn },
  pairs: { placeholder: "<pairs>", parse: listOrAll },
  number: { placeholder: "<number>", parse: number },
  choice: { placeholder: "<name>", parse: String },
  "number-or-choice": { placeholder: "<value>", parse: numberOrName },
  prior: { placeholder: "<name>", parse: prior },
};

const hints: Partial<Record<OptionControl["kind"], string>> = {
  numbers: "between commas",
  labels: "between commas",
  columns: "between commas",
  "columns-or-all": "between commas",
  pairs: "between commas",
  "label-by-column": "repeatable",
};

function helpOf(control: OptionControl, flags: readonly string[]): string {
  const { kind, choices = [], byDefault } = control;
  if (kind === "prior") return `${priorNames.join(", ")}; with parameters, as in student-t:df=3`;
  const sentence = control.help
    .replace(/`"?([^`"]+)"?`/g, (_, word) =>
      flags.includes(word) ? `--${kebabCase(word)}` : kebabCase(word),
    )
    .replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase())
    .replace(/\.$/, "");
  if (kind === "boolean")
    return byDefault === "true"
      ? sentence.replace(/^whether (to )?/, "turns off: ")
      : sentence.replace(/^whether to /, "");
  const allowed = [...(kind === "number-or-choice" ? ["a number"] : []), ...choices].join(", ");
  const notes = [allowed, hints[kind], byDefault && `default: ${byDefault}`].filter(Boolean).join("; ");
  return notes ? `${sentence} (${notes})` : sentence;
}

/** `reworded` corrects what the table says of an option, where the command treats it differently. */
export function addCoreFlags(
  command: Command,
  controls: readonly OptionControl[],
  reworded: Record<string, Partial<OptionControl>> = {},
): void {
  const flags = [
    ...command.options.map((option) => option.attributeName()),
    ...controls.map(({ name }) => name),
  ];
  for (const listed of controls) {
    const control = { ...listed, ...reworded[listed.name] };
    const [name, help] = [kebabCase(control.name), helpOf(control, flags)];
    if (control.group) command.optionsGroup(`${control.group}:`);
    if (control.kind === "boolean") {
      command.option(control.byDefault === "true" ? `--no-${name}` : `--${name}`, help);
    } else {
      const { placeholder, parse } = values[control.kind];
      command.addOption(
        new Option(`--${name} ${placeholder}`, help)
          .argParser<unknown>((text, earlier) => parse(text, earlier as never))
          .makeOptionMandatory(control.required === true),
      );
    }
  }
}
