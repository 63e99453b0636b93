// What the page needs to know of an analysis.
import type { Answer, Control, OptionControl, OutputColumn, Warning } from "farrier";
import type { TemplateResult } from "lit";
import type { Plot } from "../../../charts/plot.js";
import type { Data } from "../data/dataset.js";
import type { ChosenFile } from "../data/source.js";
import type { Form, Options } from "../form.js";
import type { Methods } from "./references.js";

export interface ResultTable {
  /** Its name among the analysis's tables. */
  name: string;
  caption: string;
  columns: OutputColumn[];
  /** The column by which to sort it at first, smallest first. */
  sortBy?: string;
}

/** What the script and the command are written from. */
export interface Recipe {
  command: string;
  /** The library's function, and its options but for the table. */
  call: string;
  options: Options;
  /** Each is a flag of the command, and the library's function that does the same. */
  followUps?: { flag: string; call: string; options: Options }[];
}

/** A chart, or the same one drawn in several ways, each under the label of the choice that shows it. */
export type Figure = Plot | { choice: string; views: Record<string, Plot> };

/** Further work, which gives a fuller outcome. If `automatic`, it starts as soon as it is shown. */
export interface FollowUp {
  label: string;
  automatic?: boolean;
  run(control: Control): Promise<Outcome>;
}

export interface Download {
  label: string;
  make(control: Control): Promise<File>;
}

/** One question about the result, and its answer in words and charts. */
export interface Section {
  heading?: string;
  answers: Answer[];
  warnings?: Warning[];
  plots: Figure[];
  followUps?: FollowUp[];
  downloads?: Download[];
}

/** An analysis that answers one question needs no sections. */
type Findings = { sections: Section[] } | { summary: string[]; warnings: Warning[]; plots: Plot[] };

export type Outcome = Findings & {
  /** The first is the main one. */
  tables: ResultTable[];
  methods: Methods;
  /** As the library resolved them. */
  settings: object;
  recipe: Recipe;
  downloads?: Download[];
  /** For "Predict new rows". */
  model?: () => File;
};

export function sectionsOf(outcome: Outcome): Section[] {
  if ("sections" in outcome) return outcome.sections;
  const { summary, warnings, plots } = outcome;
  return [{ answers: summary.map((message) => ({ message })), warnings, plots }];
}

export interface Kind<Given extends object = Options> {
  title: string;
  question: string;
  /** The label of the button that runs it. */
  action: string;
  /** What to say if a required option is left out, by its name. */
  required: Partial<Record<keyof Given, string>>;
  /** From `optionControls`. Those that `controls` does not place go under "More options". */
  coreOptions: readonly OptionControl[];
  example(control: Control): Promise<{ files: ChosenFile[]; options: Partial<Given> }>;
  guess(data: Data): Partial<Given>;
  controls(form: Form<Given>): TemplateResult;
  run(data: Data, options: Given, control: Control): Promise<Outcome>;
}

/** The tables that the analysis made and that have rows, in the order of their captions. */
export function captioned<Tables extends object>(
  tables: Tables,
  captions: Partial<Record<keyof Tables, string | Pick<ResultTable, "caption" | "sortBy">>>,
): ResultTable[] {
  return Object.entries(captions).flatMap(([name, given]) => {
    const columns = tables[name as keyof Tables] as OutputColumn[] | undefined;
    const labels = typeof given === "string" ? { caption: given } : (given as ResultTable);
    return columns?.[0].values.length ? [{ ...labels, name, columns }] : [];
  });
}

export function valuesOf(columns: OutputColumn[], name: string): ArrayLike<number> {
  return columns.findLast((column) => column.name === name)?.values as ArrayLike<number>;
}
