import type { Message } from "farrier";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { define } from "../../elements/base/define.js";
import { download } from "../../elements/base/download.js";
import { LatestRun } from "../../elements/base/latest-run.js";
import { baseStyles } from "../../elements/base/styles.js";
import { questionView } from "../../elements/base/wording.js";
import { covariance } from "./analyses/covariance.js";
import { curve } from "./analyses/curve.js";
import type { Example, Kind } from "./analyses/kind.js";
import { means } from "./analyses/means.js";
import { prediction } from "./analyses/prediction.js";
import { regression } from "./analyses/regression.js";
import { summary } from "./analyses/summary.js";
import { answersView } from "./answers-view.js";
import { sortFiles } from "./data/attachments.js";
import { dataView } from "./data/data-view.js";
import { Dataset } from "./data/dataset.js";
import type { Source } from "./data/source.js";
import { Faults, reveal } from "./faults.js";
import { errorView } from "./messages.js";
import { Press } from "./press.js";
import { outcomeView, staleNotice } from "./results/outcome-view.js";
import type { Result, ResultActions, Shown } from "./results/result.js";
import { pageStyles } from "./styles.js";
import { card, progressRow } from "./widgets.js";
import { Workspace } from "./workspace.js";

const kinds: Kind<object>[] = [means, regression, curve, covariance, summary, prediction];

interface Question {
  kind: Kind<object>;
  own: Workspace;
  /** Apart, so that an example neither replaces the user's files nor lends them its settings. */
  example: Workspace;
  shown: "own" | "example";
}

const tooManyTables = (files: File[]): Message => ({
  message: `Give one table, or two to join by ID; received ${files.map(({ name }) => name).join(", ")}.`,
});

/** The Analyse page. Its `data-state` attribute follows the work on show, as a figure's does. */
export class AnalysePage extends LitElement {
  static override styles = [baseStyles, pageStyles];

  private readonly input = new Dataset(this);
  private readonly questions: Question[] = kinds.map((kind) => ({
    kind,
    own: this.workspace(kind, kind.ownData ? new Dataset(this) : this.input),
    example: this.workspace(kind, new Dataset(this)),
    shown: "own",
  }));
  @state() private question = this.questions[0];
  @state() private shown: Shown = {};
  /** Apart from any fit, so that a download does not stop a cross-validation. */
  private readonly saving = new LatestRun<void>(this);
  /** Why the files that were last given could not be taken. It stays until the next click. */
  @state() private refusal?: Message;
  private readonly press = new Press(this);

  constructor() {
    super();
    new Faults(this);
    this.addEventListener("click", () => {
      this.refusal = undefined;
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, this.drop);
    addEventListener("beforeunload", this.leave);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of ["dragover", "drop"] as const) removeEventListener(type, this.drop);
    removeEventListener("beforeunload", this.leave);
  }

  private get current(): Workspace {
    return this.question[this.question.shown];
  }

  private workspace(kind: Kind<object>, input: Dataset): Workspace {
    return new Workspace(this, kind, input, async (finished) => {
      await this.updateComplete;
      if (finished !== this.current) return;
      const heading = this.renderRoot.querySelector<HTMLElement>("#results");
      heading?.focus({ preventScroll: true });
      heading?.scrollIntoView();
    });
  }

  private showData(shown: Question["shown"]): void {
    if (shown === "own") this.question.example.work.stop();
    this.question.shown = shown;
    this.requestUpdate();
  }

  /** Nothing is stored, so the browser is told to ask first. An example is only a click away. */
  private readonly leave = (event: Event): void => {
    if (this.questions.some(({ own }) => own.holdsWork)) event.preventDefault();
  };

  /** A browser would leave the page, and all the work on it, to open a file that was dropped beside the box. */
  private readonly drop = (event: DragEvent): void => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void this.take([...event.dataTransfer.files]);
  };

  /** A file that only another question can use, such as a saved model, leads to that question. */
  private async take(files: File[], place?: Source): Promise<void> {
    const leading = ({ kind }: Question) => sortFiles(files, kind.slots?.filter(({ leads }) => leads) ?? []);
    const claims = await Promise.all(this.questions.map(leading));
    const taker = this.questions[claims.findIndex(({ claimed }) => claimed.length > 0)] ?? this.question;
    const { claimed, tables } = await sortFiles(files, taker.kind.slots ?? []);
    this.refusal = tables.length > 2 ? tooManyTables(tables) : undefined;
    if (this.refusal) return;
    const staysHere = taker === this.question;
    this.question = taker;
    this.showData("own");
    const { attachments, input } = this.current;
    if (claimed.length > 0) void attachments.attach(claimed);
    void (place && staysHere && tables.length === 1 ? place.offer(tables[0]) : input.offer(tables));
  }

  private actionsOn(workspace: Workspace): ResultActions {
    return {
      busy: workspace.work.state === "busy",
      stale: !workspace.isCurrent,
      followUp: (step) => workspace.followUp(step),
      save: (make) =>
        void this.saving.start(async ({ control }) => {
          const file = await make(control);
          download(file.name, file);
        }),
      show: (change) => {
        this.shown = { ...this.shown, ...change };
      },
      reveal: (option) => reveal(this.renderRoot, option),
      predictWith: (model) => void this.take([model]).then(() => this.scrollIntoView()),
    };
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.press.released) await this.press.released;
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    this.current.refresh();
  }

  protected override updated(): void {
    this.dataset.state = this.current.work.state;
  }

  private renderQuestions(): TemplateResult {
    const cards = this.questions.map((question) => {
      const { kind } = question;
      const { work, result } = question[question.shown];
      const note = { busy: "Running…", error: "Failed" }[work.state as string] ?? (result && "Has results");
      return card({
        group: "question",
        title: kind.title,
        hint: kind.question,
        note: question === this.question ? undefined : note,
        checked: question === this.question,
        choose: () => {
          this.question = question;
        },
      });
    });
    return html`<section class="stack">
      <h2 id="question">1. Your question</h2>
      <div class="cards" role="radiogroup" aria-labelledby="question">${cards}</div>
    </section>`;
  }

  private renderData(): TemplateResult {
    const { own, example } = this.question;
    const others = this.questions.map(({ own }) => own.input).filter((input) => input !== own.input);
    return dataView(this.current, {
      own: own.input,
      borrowable: others.find(({ files }) => files.length > 0),
      take: (files, place) => void this.take(files, place),
      changed: () => this.requestUpdate(),
      leaveExample: () => this.showData("own"),
      tryExample: (chosen: Example<object>) => {
        this.showData("example");
        example.runExample(chosen);
      },
    });
  }

  private renderChoices(workspace: Workspace): TemplateResult | typeof nothing {
    const { kind, controls, work } = workspace;
    if (!controls) return nothing;
    // A field reports a change only when it is left, and by then its error has been mended for some time.
    const mending = () => work.state === "error" && work.reset();
    return html`<section class="stack" @input=${mending}>
      <h2>3. Your choices</h2>
      ${guard([controls], () => controls)}
      ${answersView(workspace)}
      <div><button class="primary" @click=${() => workspace.run()}>${kind.action}</button></div>
    </section>`;
  }

  private renderResult(workspace: Workspace, result: Result): TemplateResult {
    const actions = this.actionsOn(workspace);
    const { stale, busy } = actions;
    return html`<section class="stack">
      <h2 id="results" tabindex="-1">Results</h2>
      ${stale ? staleNotice(workspace, result) : nothing}
      ${guard([result, this.shown, stale, busy], () => outcomeView(result, this.shown, actions))}
    </section>`;
  }

  private renderActivity(): TemplateResult {
    const { current, saving } = this;
    const running = this.questions
      .flatMap(({ own, example }) => [own, example])
      .map((one) => progressRow(one.work, one === current ? undefined : one.kind.title));
    const asked = (error?: Message) =>
      questionView(error, current.labels, (choice) => current.answer(choice)) ??
      errorView(error, current.labels);
    return html`<div class="activity stack">
      ${running}${progressRow(saving)}${[current.work.error, saving.error, this.refusal].map(asked)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { current } = this;
    const { result, provisional, work } = current;
    const soFar = work.state === "busy" ? provisional?.view() : nothing;
    const steps = html`${this.renderData()}${this.renderChoices(current)}${soFar}${result ? this.renderResult(current, result) : nothing}`;
    return html`${this.renderQuestions()}${keyed(current, steps)}${this.renderActivity()}`;
  }
}

define("farrier-analyse", AnalysePage);
