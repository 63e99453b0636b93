// What the page needs to know of an analysis.
import {
  type Answer,
  type ColumnGuesses,
  type Control,
  itemsOf,
  type Methods,
  type Model,
  type OptionControl,
  type OutputColumn,
  type Warning,
} from "farrier";
import type { TemplateResult } from "lit";
import type { Plot } from "../../../charts/plot.js";
import type { AttachedFiles, Slot } from "../data/attachments.js";
import type { Data } from "../data/dataset.js";
import type { ChosenFile } from "../data/source.js";
import { modelFile } from "../export/files.js";
import type { Form, Options } from "../form.js";

export interface ResultTable {
  /** Its name among the analysis's tables. */
  name: string;
  caption: string;
  columns: OutputColumn[];
  /** The column by which to sort it at first, smallest first. */
  sortBy?: string;
  /** The columns to show first, which are all that a phone has room for. By default they keep their order. */
  leading?: readonly OutputColumn[];
  /** Whether to show every column, however many they are. */
  isWhole?: boolean;
}

/** An option of a recipe that comes from files: the words for its flag, and the code that makes its value. */
export class FromFiles {
  readonly paths: string[];
  readonly code: string;

  constructor(paths: string[], code: string) {
    this.paths = paths;
    this.code = code;
  }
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

/** A chart, or several in one place, each under the label of the choice that shows it. */
export type Figure = Plot | { choice: string; views: Record<string, Plot> };

/** Further work, which gives a fuller outcome. If `automatic`, it starts as soon as it is shown. */
export interface FollowUp {
  label: string;
  automatic?: boolean;
  /** `options` are those of the form as it is now, which differ from the fit's only in the outcome's `unused`. */
  run(control: Control, options: Options): Promise<Outcome>;
}

export interface Download {
  label: string;
  make(control: Control): Promise<File>;
}

/** One line on a question about the whole result, such as whether to trust it. */
export interface Verdict {
  question: string;
  answer: Answer;
  followUps?: FollowUp[];
}

/** A part of the result that comes after the finding. */
export interface Section {
  heading: string;
  /** Diagnostics wait to be asked for, unless something is wrong. */
  fold?: "closed" | "open";
  answers?: Answer[];
  table?: ResultTable;
  plots?: Figure[];
  followUps?: FollowUp[];
  downloads?: Download[];
  model?: OfferedModel;
}

/** A model to download, or to predict with at once. */
export interface OfferedModel {
  downloadLabel: string;
  predictLabel: string;
  file(): File;
}

export interface Outcome {
  /** The first sentence is the headline. */
  finding: Answer[];
  /** It stands beside the finding. */
  chart?: Figure;
  verdicts: Verdict[];
  warnings: Warning[];
  sections: Section[];
  /** Options that only a follow-up would use, so that a change to one leaves this outcome current. */
  unused?: readonly string[];
  /** The first is the main one. */
  tables: ResultTable[];
  methods: Methods;
  /** As the library resolved them. */
  settings: object;
  recipe: Recipe;
  downloads?: Download[];
  model?: OfferedModel;
}

export const offeredModel = (model: Model): OfferedModel => ({
  downloadLabel: "Model (JSON)",
  predictLabel: "Predict new rows with this model",
  file: () => modelFile(model),
});

export const sentences = (texts: readonly string[]): Answer[] => texts.map((message) => ({ message }));

/** The warnings that none of the answers repeats. */
export function unsaid(warnings: Warning[], answers: Pick<Answer, "doubts">[]): Warning[] {
  return warnings.filter(({ code }) => !answers.some(({ doubts }) => doubts?.includes(code)));
}

/** A section of diagnostics, which is open if one of its answers, or the verdict that they explain, is unfavourable. */
export function folded(section: Section, verdict?: Answer): Section {
  const isWrong = [verdict, ...(section.answers ?? [])].some((answer) => answer?.trusted === false);
  return { ...section, fold: isWrong ? "open" : "closed" };
}

/** Those that have something to show. */
export function filled(sections: Section[]): Section[] {
  return sections.filter(
    ({ answers = [], plots = [], followUps = [] }) => answers.length + plots.length + followUps.length > 0,
  );
}

export interface Example<Given> {
  /** Needed if the analysis has several. */
  label?: string;
  /** What was simulated, with the truth to hold the result against. */
  story: string;
  make(
    control: Control,
  ): Promise<{ files: ChosenFile[]; attached?: AttachedFiles; options?: Partial<Given> }>;
}

export interface Kind<Given extends object = Options> {
  title: string;
  question: string;
  /** The label of the button that runs it. */
  action: string;
  /** What its table must hold, in a sentence. */
  needs: string;
  /** Whether its table is apart from the one that the other analyses share. */
  ownData?: boolean;
  /** The files that it takes beside its table, and a sentence on them. */
  slots?: readonly Slot[];
  slotsHint?: string;
  /** Choices that describe the column `y`, and so are forgotten when that is changed. */
  aboutY?: readonly string[];
  /** From `optionControls`. Those that `controls` does not place go under "More options". */
  coreOptions: readonly OptionControl[];
  examples: readonly Example<Given>[];
  /** The words before their labels, if they are several. */
  examplesLead?: string;
  /** `chosen` is what the user has set, which overrides the guesses and may change the rest. */
  guess(guesses: ColumnGuesses, chosen: Partial<Given>, data: Data): Partial<Given>;
  controls(form: Form<Given>): TemplateResult;
  run(data: Data, options: Given, control: Control): Promise<Outcome>;
}

/** The tables that the analysis made and that have rows, in the order of their captions. */
export function captioned<Tables extends object>(
  tables: Tables,
  captions: Partial<
    Record<keyof Tables, string | Pick<ResultTable, "caption" | "sortBy" | "leading" | "isWhole">>
  >,
): ResultTable[] {
  return Object.entries(captions).flatMap(([name, given]) => {
    const columns = tables[name as keyof Tables] as OutputColumn[] | undefined;
    const labels = typeof given === "string" ? { caption: given } : (given as ResultTable);
    return columns && itemsOf(columns[0]).length > 0 ? [{ ...labels, name, columns }] : [];
  });
}

export function valuesOf(columns: OutputColumn[], name: string): ArrayLike<number> {
  return columns.findLast((column) => column.name === name)?.values as ArrayLike<number>;
}

/** Those of `names` that the table has. A result comes after any column of the user's that has its name. */
export function columnsCalled(columns: OutputColumn[], ...names: (string | undefined)[]): OutputColumn[] {
  return names.flatMap((name) => columns.findLast((column) => column.name === name) ?? []);
}

export type TableRecord = Record<string, number | string | undefined>;

/** A small table's rows, each with its cells by the names of their columns. */
export function recordsOf(columns: OutputColumn[] | undefined): TableRecord[] {
  const cells = columns?.map((column) => ({ name: column.name, ...itemsOf(column) })) ?? [];
  return Array.from({ length: cells[0]?.length ?? 0 }, (_, row) =>
    Object.fromEntries(cells.map(({ name, item }) => [name, item(row)])),
  );
}
