import type { Message, Warning } from "farrier";
import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Plot } from "../../charts/plot.js";
import type { DataTable } from "../../charts/table.js";
import { withUsableAdvice } from "./advice.js";
import { type Reading, readAttributes, strayAttributes, textOf } from "./attributes.js";
import { plotGrid } from "./chart.js";
import { figureStyles } from "./figure-styles.js";
import { LatestRun, type Run } from "./latest-run.js";
import { attributeOf, choiceSetting, type Settings, type ValuesOf } from "./settings.js";
import { embedPanel } from "./snippet.js";
import { runStatus } from "./status.js";
import { baseStyles } from "./styles.js";
import { errorMessage, type Labels, optionsIn, warningList } from "./wording.js";
import "./table.js";

/** What a figure shows. */
export interface View {
  /** The result in a plain sentence or two. */
  summary: string;
  plots: readonly Plot[];
  /** Shown under the plots. Each plot's own table is behind the Data button. */
  tables?: readonly DataTable[];
  warnings?: readonly Warning[];
  /** A remark under the tables. */
  note?: string;
  /** Anything else, shown last. */
  extra?: TemplateResult;
}

/** Attributes that every figure has. They change its look and never its result. */
const appearance = {
  theme: choiceSetting({ label: "", choices: { auto: "", light: "", dark: "" }, default: "auto" }),
  controls: choiceSetting({ label: "", choices: { shown: "", hidden: "" }, default: "shown" }),
};

/**
 * The base of every `<farrier-…>` figure. A subclass declares its `settings` and computes a view from their values.
 * The element's `data-state` attribute is `idle`, `busy`, `ready`, `stopped` or `error`.
 */
export abstract class Figure<S extends Settings = Settings, V extends View = View> extends LitElement {
  static override styles: CSSResultGroup = [baseStyles, figureStyles];
  static settings: Settings = {};

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each subclass has its own settings.
    const [inherited, settings] = [super.observedAttributes, this.settings];
    return [...inherited, ...Object.keys({ ...settings, ...appearance }).map(attributeOf)];
  }

  protected abstract readonly heading: string;
  /** A figure that takes long waits for its Run button. */
  protected readonly manual: boolean = false;

  protected abstract compute(values: ValuesOf<S>, run: Run<V>): Promise<V>;

  /** What to show until there is a result. */
  protected preview?(values: ValuesOf<S>): V;

  private previewed?: V;
  private readonly run = new LatestRun<V>(this);
  private reading!: Reading<S>;
  private outdated = true;
  @state() private seen = false;
  @state() private panel?: "data" | "embed";
  private readonly watcher = new IntersectionObserver(
    (entries) => {
      this.seen ||= entries.some(({ isIntersecting }) => isIntersecting);
    },
    { rootMargin: "200px" },
  );

  get settings(): S {
    return (this.constructor as typeof Figure).settings as S;
  }

  /** Whether it shows the reader's own data, which neither a link nor a snippet can hold. */
  get usesOwnData(): boolean {
    return false;
  }

  /** Whether a setting has any effect, as the figure now stands. */
  protected applies(_key: keyof S & string): boolean {
    return true;
  }

  protected get applicable(): (keyof S & string)[] {
    return Object.keys(this.settings).filter((key) => this.applies(key));
  }

  protected get labels(): Labels {
    return Object.fromEntries(
      this.applicable.map((key) => [key, this.settings[key].label ?? attributeOf(key)]),
    );
  }

  /** The settings and options that the errors on show refer to. */
  protected get faults(): ReadonlySet<string> {
    return new Set([...this.reading.problems.values(), this.run.error ?? { message: "" }].flatMap(optionsIn));
  }

  /** Whether the result on show is of the settings on show. */
  protected get current(): boolean {
    return this.run.current;
  }

  /** The class of whatever shows a result. */
  protected get fading(): string {
    const { result, slow, current } = this.run;
    return result && slow && !current ? "outdated" : "";
  }

  /** Changes a setting as its control would. */
  protected change(key: keyof S & string, value: string | number): void {
    this.setAttribute(attributeOf(key), String(value));
    this.announce();
  }

  protected announce(): void {
    this.dispatchEvent(new Event("farrier-change", { bubbles: true }));
  }

  /** Takes the result away at once, without waiting for the next. */
  protected discard(): void {
    this.run.reset();
  }

  /** Computes again, for a figure with inputs other than its attributes. */
  protected refresh(): void {
    this.outdated = true;
    this.requestUpdate();
  }

  protected controlsFor(keys: readonly (keyof S & string)[]): unknown[] {
    const { settings, faults } = this;
    return keys.map((key) =>
      settings[key].control?.(textOf(this, settings, key), (text) => this.change(key, text), faults.has(key)),
    );
  }

  override attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    super.attributeChangedCallback(name, before, after);
    if (before === after) return;
    if (name in appearance) this.requestUpdate();
    else this.refresh();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.watcher.observe(this);
  }

  override disconnectedCallback(): void {
    this.outdated ||= this.run.state === "busy";
    this.seen = false;
    this.watcher.disconnect();
    super.disconnectedCallback();
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.reading = readAttributes(this, this.settings);
    for (const key of this.reading.problems.keys()) if (!this.applies(key)) this.reading.problems.delete(key);
    if (!this.outdated) return;
    const valid = this.reading.problems.size === 0;
    this.previewed = valid ? this.preview?.(this.reading.values) : undefined;
    const waiting = !this.seen && !this.manual;
    if (waiting || this.manual || !valid) this.run.reset();
    else this.start();
    this.outdated = waiting;
  }

  protected override updated(_changed: PropertyValues): void {
    this.dataset.state = this.reading.problems.size > 0 ? "error" : this.run.state;
  }

  private start(): void {
    const { values } = this.reading;
    void this.run.start((run) => this.compute(values, run));
  }

  /** An edit that the click has just ended is taken up first. */
  private async stopOrRun(stop: boolean): Promise<void> {
    await this.updateComplete;
    if (stop) this.run.stop();
    else if (this.run.state !== "busy" && this.reading.problems.size === 0) this.start();
  }

  /** What messages call each option. With no control to name, they name the attribute. */
  private get namesInMessages(): Labels {
    const attributes = Object.keys({ ...this.settings, ...appearance }).map((key) => [key, attributeOf(key)]);
    return { ...Object.fromEntries(attributes), ...(this.showsControls && this.labels) };
  }

  private get showsControls(): boolean {
    return readAttributes(this, appearance).values.controls !== "hidden";
  }

  protected renderErrors(): unknown[] {
    const known = (this.constructor as typeof Figure).observedAttributes;
    const strays = strayAttributes(this, known).map((name) => ({
      message: `${name} is not an attribute of this figure. Its attributes are: ${known.join(", ")}.`,
    }));
    const { problems } = readAttributes(this, appearance);
    const labels = this.namesInMessages;
    const errors = [...this.reading.problems.values(), ...problems.values(), ...strays, this.run.error];
    return errors.map(
      (error) =>
        error &&
        (this.renderQuestion?.(error, labels) ?? errorMessage(withUsableAdvice(error, labels), labels)),
    );
  }

  protected renderWarnings(view: V | undefined): TemplateResult[] {
    const labels = this.namesInMessages;
    return warningList(view?.warnings?.map((warning) => withUsableAdvice(warning, labels)) ?? [], labels);
  }

  /** For a figure that takes the reader's own table, and so may be asked what it means. */
  protected renderQuestion?(error: Message | undefined, labels: Labels): unknown;

  protected renderStatus(): unknown {
    return runStatus(this.run, this.manual, (stop) => this.stopOrRun(stop));
  }

  protected renderSummary(view: V | undefined): TemplateResult {
    return html`<p class="summary ${this.fading}" role="status" aria-busy=${this.run.state === "busy"}>${view?.summary ?? nothing}</p>`;
  }

  protected renderTables({ tables, note }: V): TemplateResult {
    return html`${tables?.map((table) => html`<farrier-table .table=${table} page-size="40"></farrier-table>`)}
      ${note ? html`<p class="hint">${note}</p>` : nothing}`;
  }

  /** Sliders stand above the charts, and the other controls below. Before a Run button, all come first. */
  protected renderBody(view: V | undefined, showsControls: boolean): TemplateResult {
    const keys = showsControls ? this.applicable : [];
    const isAbove = (key: string) => this.manual || this.settings[key].slides;
    const group = (name: string, chosen: string[]) =>
      chosen.length > 0 ? html`<div class="controls ${name}">${this.controlsFor(chosen)}</div>` : nothing;
    const { state } = this.run;
    const expected =
      !this.manual && this.reading.problems.size === 0 && (state === "idle" || state === "busy");
    const plots = () => (view?.plots.length ? plotGrid(view.plots) : nothing);
    const rest = () => view && html`${this.renderTables(view)}${view.extra}`;
    return html`
      <div class="display">
        ${group(this.manual ? "" : "sliders", keys.filter(isAbove))}
        ${this.renderErrors()}
        ${this.manual ? this.renderStatus() : nothing}
        ${this.renderSummary(view)}
        ${this.renderWarnings(view)}
        <div class=${view ? this.fading : "waiting"} ?hidden=${view ? view.plots.length === 0 : !expected}>
          ${guard([view], plots)}
        </div>
      </div>
      <div class="stack ${this.fading}" ?hidden=${!(view?.tables || view?.note || view?.extra)}>${guard([view], rest)}</div>
      ${group(
        "",
        keys.filter((key) => !isAbove(key)),
      )}`;
  }

  /** The spare end of the last row. Progress that comes and goes there moves nothing and covers nothing. */
  protected renderCorner(): unknown {
    return this.manual ? nothing : this.renderStatus();
  }

  private renderPanel(view: V | undefined): unknown {
    if (this.panel === "embed")
      return embedPanel(this, (this.constructor as typeof Figure).observedAttributes, this.usesOwnData);
    if (this.panel !== "data") return nothing;
    if (!view) return html`<p class="hint">There is no result yet.</p>`;
    const tables = () =>
      [...view.plots.map((plot) => plot.table()), ...(view.tables ?? [])].map(
        (table) => html`<farrier-table .table=${table} downloadable></farrier-table>`,
      );
    const isOld = view === this.run.result && !this.current;
    return html`<div class="stack ${this.fading}" ?inert=${isOld}>${guard([view], tables)}</div>`;
  }

  private panelButton(panel: "data" | "embed", label: string): TemplateResult {
    const toggle = (): void => {
      this.panel = this.panel === panel ? undefined : panel;
    };
    return html`<button class="quiet" aria-expanded=${this.panel === panel} @click=${toggle}>${label}</button>`;
  }

  protected override render(): TemplateResult {
    const view = this.run.result ?? this.previewed;
    return html`<div class="frame" part="frame" role="figure" aria-labelledby="heading">
      <p class="heading" id="heading" part="heading">${this.heading}</p>
      ${this.renderBody(view, this.showsControls)}
      <div class="row actions">
        ${this.panelButton("data", "Data")}${this.panelButton("embed", "Embed")}${this.renderCorner()}
      </div>
      ${this.renderPanel(view)}
    </div>`;
  }
}
