import { type Choice, type ColumnGuesses, type Control, FarrierError } from "farrier";
import type { ReactiveControllerHost, TemplateResult } from "lit";
import { LatestRun } from "../../elements/base/latest-run.js";
import { type Labels, readingLabels, withChoice } from "../../elements/base/wording.js";
import type { Example, FollowUp, Kind } from "./analyses/kind.js";
import { Attachments } from "./data/attachments.js";
import type { Data, Dataset } from "./data/dataset.js";
import { guessesAbout } from "./data/guesses.js";
import type { ChosenFile } from "./data/source.js";
import { effectiveOptions, Form, type Options } from "./form.js";
import { type Inputs, sameInputs } from "./inputs.js";
import { mustChoose } from "./messages.js";
import { Provisional } from "./results/provisional.js";
import type { Result } from "./results/result.js";

/** What has been done with one file, or one pair of them. */
interface Notes {
  edits: Options;
  result?: Result;
}

/** One question about one set of files: the choices, the work in hand and the result. It carries on while another is shown. */
export class Workspace {
  readonly kind: Kind<object>;
  readonly input: Dataset;
  readonly attachments: Attachments;
  readonly work: LatestRun<void>;
  /** If the files are simulated. */
  example?: Example<object>;
  /** Undefined while there are no data. */
  inputs?: Inputs;
  controls?: TemplateResult;
  /** Of the latest fit, until it has its result. */
  provisional?: Provisional;

  private readonly host: ReactiveControllerHost;
  private readonly announce: (workspace: Workspace) => void;
  /** By the main file and then any second, so that going back to them brings back their choices and their result. */
  private readonly notes = new WeakMap<File, Map<File | undefined, Notes>>();
  private last?: { data: Data; notes: Notes };
  private hasFinished = false;
  private form?: Form<object>;
  private builtFrom: unknown[] = [];
  private attempted?: Inputs;
  private guessing?: Promise<void>;

  /** `announce` is called when a fit has a result to show. */
  constructor(
    host: ReactiveControllerHost,
    kind: Kind<object>,
    input: Dataset,
    announce: (workspace: Workspace) => void,
  ) {
    this.host = host;
    this.kind = kind;
    this.input = input;
    this.announce = announce;
    this.attachments = new Attachments(host);
    this.work = new LatestRun(host);
  }

  get labels(): Labels {
    const slots = this.kind.slots?.map(({ key, label }) => [key, label]) ?? [];
    return { ...readingLabels, ...Object.fromEntries(slots), ...this.form?.labels };
  }

  /** Only ever of the files on show. */
  get result(): Result | undefined {
    return this.knownNotes(this.input.files)?.result;
  }

  /** Whether leaving the page would lose a fit, finished or not. */
  get holdsWork(): boolean {
    return this.hasFinished || this.work.state === "busy";
  }

  /** Whether the result is also of the choices on show. */
  get isCurrent(): boolean {
    const { result } = this;
    return result !== undefined && sameInputs(result, this.inputs, result.outcome.unused);
  }

  choose(edits: Options): void {
    const { data } = this.input;
    if (data) this.notesOn(data).edits = edits;
    this.host.requestUpdate();
  }

  /** Brings `inputs` and `controls` up to date. An error lasts only as long as the inputs that caused it. */
  refresh(): void {
    this.input.refresh();
    const { data } = this.input;
    const edits = data && this.notesOn(data).edits;
    if (!data) this.guessing = undefined;
    const guesses = data && edits && this.guessesFor(data, edits);
    const from = [data, edits, guesses, this.attachments.files];
    if (from.some((part, k) => part !== this.builtFrom[k])) {
      // While a new outcome is being guessed at, its control keeps the focus.
      if (data !== this.builtFrom[0]) this.controls = undefined;
      this.builtFrom = from;
      this.inputs = undefined;
      if (data && edits && guesses) this.build(data, edits, guesses);
    }
    if (this.work.state === "error" && this.attempted && !sameInputs(this.attempted, this.inputs))
      this.work.reset();
  }

  run(): void {
    this.start((control) => this.analyse(control));
  }

  /** Takes a choice that a question offered, and runs again. */
  answer(choice: Choice): void {
    if (choice.option in readingLabels) this.input.answer(choice);
    else this.choose(withChoice(this.inputs?.edits ?? {}, choice));
    this.run();
  }

  runExample(example: Example<object>): void {
    this.example = example;
    void this.input.open([]);
    this.attachments.set({});
    this.start(async (control) => {
      const { files, attached = {}, options } = await example.make(control);
      control.signal?.throwIfAborted();
      await this.input.open(files);
      control.signal?.throwIfAborted();
      this.attachments.set(attached);
      this.choose({ ...options });
      await this.analyse(control);
    });
  }

  followUp(step: FollowUp): void {
    this.refresh();
    const { result, inputs, isCurrent } = this;
    if (result && inputs && isCurrent)
      this.start((control) => this.extend({ ...result, ...inputs }, step, control));
  }

  private knownNotes([main, second]: ChosenFile[]): Notes | undefined {
    return main && this.notes.get(main.file)?.get(second?.file);
  }

  /** Choices pass to new files only if the main one stays, or the columns are the same, as those of a corrected copy are. */
  private notesOn(data: Data): Notes {
    const { files, names } = data;
    const [{ file }, second] = files;
    let notes = this.knownNotes(files);
    if (!notes) {
      const before = this.last?.data;
      const isAlike =
        before?.files[0].file === file ||
        (before?.names.length === names.length && before.names.every((name, j) => name === names[j]));
      notes = { edits: (isAlike && this.last?.notes.edits) || {} };
      this.notes.set(file, (this.notes.get(file) ?? new Map()).set(second?.file, notes));
    }
    this.last = { data, notes };
    return notes;
  }

  /** Undefined until the library has answered, when the page is drawn again. */
  private guessesFor(data: Data, edits: Options): ColumnGuesses | undefined {
    const { guesses, settled } = guessesAbout(
      data,
      effectiveOptions({}, edits, data).y as string | undefined,
    );
    if (!guesses && this.guessing !== settled) void settled.then(() => this.host.requestUpdate());
    this.guessing = guesses ? undefined : settled;
    return guesses;
  }

  private build(data: Data, edits: Options, guesses: ColumnGuesses): void {
    const { kind } = this;
    const guessed = {
      ...kind.guess(guesses, effectiveOptions({}, edits, data), data),
      ...this.attachments.files,
    };
    const options = effectiveOptions(guessed, edits, data);
    const set = (key: PropertyKey, value: unknown): void => {
      const lapsed: readonly string[] = (key === "y" && kind.aboutY) || [];
      const kept = Object.entries(this.notesOn(data).edits).filter(([name]) => !lapsed.includes(name));
      this.choose({ ...Object.fromEntries(kept), [key]: value });
    };
    this.inputs = { data, edits, options };
    this.form = new Form<object>(
      data,
      guesses,
      options,
      { set, markMissing: (column, codes) => this.input.markMissing(column, codes) },
      kind.coreOptions,
    );
    this.controls = kind.controls(this.form);
  }

  private start(task: (control: Control) => Promise<void>): void {
    this.attempted = undefined;
    this.provisional = undefined;
    void this.work.start(({ control }) => task(control));
  }

  private keep(result: Result, { signal }: Control): void {
    signal?.throwIfAborted();
    const notes = this.knownNotes(result.data.files);
    if (notes) notes.result = result;
    this.hasFinished = true;
    this.host.requestUpdate();
  }

  private async extend(result: Result, step: FollowUp, control: Control): Promise<void> {
    this.attempted = result;
    this.keep({ ...result, outcome: await step.run(control, result.options) }, control);
  }

  /** The click that starts this may also have ended an edit to how the file is read. */
  private async analyse(control: Control): Promise<void> {
    await Promise.all([this.input.settled(), this.attachments.settled]);
    for (this.refresh(); this.guessing; this.refresh()) await this.guessing;
    control.signal?.throwIfAborted();
    const { kind, inputs, labels, example } = this;
    if (!inputs) throw new Error("The data could not be read. Put that right first.");
    this.attempted = inputs;
    const lacking = this.form?.lacking;
    const isFile = kind.slots?.some(({ key }) => key === lacking);
    if (lacking) throw new FarrierError("invalid-option", mustChoose(lacking, isFile ? "file" : "choice"));

    const provisional = new Provisional(inputs.data.names);
    this.provisional = provisional;
    const outcome = await kind.run(inputs.data, inputs.options, {
      ...control,
      onProgress(progress) {
        provisional.take(progress);
        control.onProgress?.(progress);
      },
    });
    const result = { ...inputs, title: kind.title, outcome, labels, story: example?.story };
    this.keep(result, control);
    this.provisional = undefined;
    this.announce(this);
    const next = outcome.verdicts
      .flatMap(({ followUps = [] }) => followUps)
      .find(({ automatic }) => automatic);
    if (next) await this.extend(result, next, control);
  }
}
