// What the page needs to know of an analysis.
import type { Analysis, Control, Message, OptionControl, OutputColumn } from "farrier";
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

export interface Outcome extends Pick<Analysis<unknown>, "summary" | "warnings"> {
  /** Whether to trust the fit, shown apart from the rest of the summary. */
  verdict?: Message & { trusted: boolean };
  plots: Plot[];
  /** The first is the main one. */
  tables: ResultTable[];
  methods: Methods;
  /** As the library resolved them. */
  settings: object;
  recipe: Recipe;
  /** Further work, each giving a fuller outcome. One that is `automatic` starts as soon as this is shown. */
  followUps?: { label: string; automatic?: boolean; run(control: Control): Promise<Outcome> }[];
  downloads?: { label: string; make(control: Control): Promise<File> }[];
  /** For "Predict new rows". */
  model?: () => File;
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
