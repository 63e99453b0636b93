import type { Control } from "farrier";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { define } from "../../elements/base/define.js";
import { download } from "../../elements/base/download.js";
import { LatestRun } from "../../elements/base/latest-run.js";
import { baseStyles } from "../../elements/base/styles.js";
import { errorMessage, type Labels, readingLabels } from "../../elements/base/wording.js";
import { covariance } from "./analyses/covariance.js";
import { curve } from "./analyses/curve.js";
import { type Kind, type Outcome, sectionsOf } from "./analyses/kind.js";
import { means } from "./analyses/means.js";
import { prediction } from "./analyses/prediction.js";
import { regression } from "./analyses/regression.js";
import { type Data, Dataset } from "./data/dataset.js";
import { datasetView } from "./data/source-view.js";
import { effectiveOptions, Form, type Options } from "./form.js";
import { outcomeView } from "./results/outcome-view.js";
import type { Result, ResultActions, Shown } from "./results/result.js";
import { pageStyles } from "./styles.js";
import { progressRow } from "./widgets.js";

const kinds: Kind<object>[] = [means, regression, curve, covariance, prediction];

/** The Analyse page. Its `data-state` attribute follows the work in hand, as a figure's does. */
export class AnalysePage extends LitElement {
  static override styles = [baseStyles, pageStyles];

  @state() private kind = kinds[0];
  @state() private shown: Shown = {};
  private readonly input = new Dataset(this);
  private readonly work = new LatestRun<void>(this);
  /** Apart from `work`, so that a download does not stop a cross-validation. */
  private readonly saving = new LatestRun<void>(this);
  /** Each analysis keeps its own choices and its last result, whatever fails or is stopped later. */
  private readonly edits = new Map(kinds.map((kind) => [kind, {} as Options]));
  private readonly results = new Map<Kind<object>, Result>();

  /** The form on show. */
  private form?: Form<object>;

  private get labels(): Labels {
    return { ...readingLabels, ...this.form?.labels };
  }

  private get choices(): Options {
    return this.edits.get(this.kind) as Options;
  }

  private choose(choices: Options): void {
    this.edits.set(this.kind, choices);
    if (this.work.state === "error") this.work.reset();
    this.requestUpdate();
  }

  private switchTo(kind: Kind<object>): void {
    this.work.reset();
    this.kind = kind;
  }

  private optionsFor(data: Data): Options {
    return effectiveOptions({ ...this.kind.guess(data) }, this.choices, data);
  }

  private show(result: Result, { signal }: Control): void {
    signal?.throwIfAborted();
    this.results.set(this.kind, result);
    this.requestUpdate();
  }

  private async analyse(control: Control): Promise<void> {
    const { kind, choices: edits } = this;
    const { data } = this.input;
    if (!data) return;
    const options = this.optionsFor(data);
    for (const [key, request] of Object.entries<string>(kind.required))
      if (!(key in options)) throw new Error(request);

    const outcome = await kind.run(data, options, control);
    const result = { title: kind.title, data, edits, outcome, labels: this.labels };
    this.show(result, control);
    await this.updateComplete;
    const heading = this.renderRoot.querySelector<HTMLElement>("#results");
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
    const next = sectionsOf(outcome)
      .flatMap(({ followUps = [] }) => followUps)
      .find(({ automatic }) => automatic);
    if (next) this.show({ ...result, outcome: await next.run(control) }, control);
  }

  private async tryExample(control: Control): Promise<void> {
    const { files, options } = await this.kind.example(control);
    control.signal?.throwIfAborted();
    await this.input.open(files);
    control.signal?.throwIfAborted();
    this.choose({ ...options });
    await this.analyse(control);
  }

  private start(task: (control: Control) => Promise<void>): void {
    void this.work.start(({ control }) => task(control));
  }

  private actionsOn(result: Result): ResultActions {
    return {
      busy: this.work.state === "busy",
      followUp: (run: (control: Control) => Promise<Outcome>) =>
        this.start(async (control) => this.show({ ...result, outcome: await run(control) }, control)),
      save: (make) =>
        void this.saving.start(async ({ control }) => {
          const file = await make(control);
          download(file.name, file);
        }),
      show: (change) => {
        this.shown = { ...this.shown, ...change };
      },
      predictWith: (model) => {
        this.switchTo(prediction);
        this.choose({ model });
        void this.input.open([]);
        this.scrollIntoView();
      },
    };
  }

  protected override willUpdate(): void {
    this.input.refresh();
  }

  protected override updated(): void {
    this.dataset.state = this.work.state;
  }

  private renderKinds(): TemplateResult {
    const card = (kind: Kind<object>) => html`<label class="kind">
      <input type="radio" name="kind" .checked=${kind === this.kind} @change=${() => this.switchTo(kind)} />
      <b>${kind.title}</b><span class="hint">${kind.question}</span>
    </label>`;
    return html`<section class="stack">
      <h2 id="question">1. Your question</h2>
      <div class="kinds" role="radiogroup" aria-labelledby="question">${kinds.map(card)}</div>
    </section>`;
  }

  private renderData(): TemplateResult {
    const example = html`<p>${this.input.main.chosen ? "In place of these data:" : "No file to hand?"}
      <button class="quiet" @click=${() => this.start((control) => this.tryExample(control))}>Try a simulated example</button>
    </p>`;
    return html`<section class="stack">
      <h2>2. Your data</h2>${example}${datasetView(this.input, () => this.requestUpdate())}
    </section>`;
  }

  private renderChoices(data: Data): TemplateResult {
    const { kind, choices } = this;
    const set = (key: PropertyKey, value: unknown) => this.choose({ ...this.choices, [key]: value });
    const controls = (): TemplateResult => {
      this.form = new Form<object>(data, this.optionsFor(data), set, kind.coreOptions);
      return kind.controls(this.form);
    };
    return html`<section class="stack">
      <h2>3. Your choices</h2>
      ${keyed(kind, guard([data, choices], controls))}
      <div><button class="primary" @click=${() => this.start((control) => this.analyse(control))}>${kind.action}</button></div>
    </section>`;
  }

  private renderResult(result: Result): TemplateResult {
    const isCurrent = result.data === this.input.data && result.edits === this.choices;
    return html`<section class="stack">
      <h2 id="results" tabindex="-1">Results</h2>
      <p class="message warning" ?hidden=${isCurrent}>These results are from before your latest changes.</p>
      ${guard([result, this.shown, this.work.state], () => outcomeView(result, this.shown, this.actionsOn(result)))}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { data } = this.input;
    const result = this.results.get(this.kind);
    return html`${this.renderKinds()}${this.renderData()}
      ${data ? this.renderChoices(data) : nothing}
      ${result ? keyed(this.kind, this.renderResult(result)) : nothing}
      <div class="activity stack">${[this.work, this.saving].map((run) => [progressRow(run), errorMessage(run.error, this.labels)])}</div>`;
  }
}

define("farrier-analyse", AnalysePage);
