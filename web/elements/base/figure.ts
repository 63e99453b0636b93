import type { Warning } from "farrier";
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
import { type Reading, readAttributes, strayAttributes, textOf } from "./attributes.js";
import { plotGrid } from "./chart.js";
import { figureStyles } from "./figure-styles.js";
import { LatestRun, type Run } from "./latest-run.js";
import { attributeOf, choiceSetting, type Settings, type ValuesOf } from "./settings.js";
import { embedPanel } from "./snippet.js";
import { baseStyles } from "./styles.js";
import { errorMessage, type Labels, warningList } from "./wording.js";
import "./table.js";

/** What a figure shows. */
export interface View {
  /** The result in a plain sentence or two. */
  summary: string;
  plots: readonly Plot[];
  /** Shown under the plots. Each plot's own table is behind the Data button. */
  tables?: readonly DataTable[];
  warnings?: readonly Warning[];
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
export abstract class Figure<S extends Settings = Settings> extends LitElement {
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

  protected abstract compute(values: ValuesOf<S>, run: Run<View>): Promise<View>;

  /** What to show until there is a result. */
  protected preview?(values: ValuesOf<S>): View;

  private previewed?: View;
  private readonly run = new LatestRun<View>(this);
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

  private get labels(): Labels {
    return Object.fromEntries(
      Object.entries(this.settings).flatMap(([key, { label }]) => (label ? [[key, label]] : [])),
    );
  }

  /** Changes a setting as its control would. */
  protected change(key: keyof S & string, value: string | number): void {
    this.setAttribute(attributeOf(key), String(value));
    this.dispatchEvent(new Event("farrier-change", { bubbles: true }));
  }

  /** Computes again, for a figure with inputs other than its attributes. */
  protected refresh(): void {
    this.outdated = true;
    this.requestUpdate();
  }

  /** Override it to arrange the controls, or to leave out those that do not apply. */
  protected renderControls(): TemplateResult {
    return this.controlsFor(Object.keys(this.settings));
  }

  protected controlsFor(keys: readonly (keyof S & string)[], more?: TemplateResult): TemplateResult {
    const controls = keys.map((key) =>
      this.settings[key].control?.(
        textOf(this, this.settings, key),
        (text) => this.change(key, text),
        this.reading.problems.has(key),
      ),
    );
    return html`<div class="controls">${controls}${more}</div>`;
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

  private renderMessages(look: Reading<typeof appearance>): unknown[] {
    const problems = [...this.reading.problems.values(), ...look.problems.values()];
    const known = (this.constructor as typeof Figure).observedAttributes;
    const strays = strayAttributes(this, known).map(
      (name) => `${name} is not an attribute of this figure. Its attributes are: ${known.join(", ")}.`,
    );
    const errors = [...problems, ...strays].map((message) => ({ message }));
    return [...errors, this.run.error].map((error) => errorMessage(error, this.labels));
  }

  private renderStatus(): TemplateResult | typeof nothing {
    const { state, progress, slow } = this.run;
    const busy = state === "busy";
    if (!slow && state !== "stopped" && !this.manual) return nothing;
    // One button, so that the keyboard's focus survives the change from Run to Stop.
    return html`<div class="status row ${busy && !this.manual ? "automatic" : ""}"><div class="row">
      <button class=${busy ? "" : "primary"} ?disabled=${this.reading.problems.size > 0}
        @click=${() => (busy ? this.run.stop() : this.start())}>${busy ? "Stop" : "Run"}</button>
      ${busy ? html`<progress aria-label="Progress" value=${progress?.fraction || nothing}></progress>` : nothing}
      <span class="ink-muted">${busy ? (progress?.stage ?? "Starting") : state === "stopped" ? "Stopped." : ""}</span>
    </div></div>`;
  }

  private renderView(view: View): TemplateResult {
    return html`
      ${warningList(view.warnings ?? [], this.labels)}
      ${view.plots.length > 0 ? plotGrid(view.plots) : nothing}
      ${view.tables?.map((table) => html`<farrier-table .table=${table} page-size="40"></farrier-table>`)}
      ${view.extra}`;
  }

  private renderPanel(view: View | undefined): unknown {
    if (this.panel === "embed")
      return embedPanel(this, (this.constructor as typeof Figure).observedAttributes);
    if (this.panel !== "data") return nothing;
    if (!view) return html`<p class="hint">There is no result yet.</p>`;
    return guard([view], () =>
      [...view.plots.map((plot) => plot.table()), ...(view.tables ?? [])].map(
        (table) => html`<farrier-table .table=${table} downloadable></farrier-table>`,
      ),
    );
  }

  private panelButton(panel: "data" | "embed", label: string): TemplateResult {
    const toggle = (): void => {
      this.panel = this.panel === panel ? undefined : panel;
    };
    return html`<button class="quiet" aria-expanded=${this.panel === panel} @click=${toggle}>${label}</button>`;
  }

  protected override render(): TemplateResult {
    const { result, state, current, slow } = this.run;
    const view = result ?? this.previewed;
    const fading = result && slow && !current ? "outdated" : "";
    const look = readAttributes(this, appearance);
    const expected =
      !this.manual && this.reading.problems.size === 0 && (state === "idle" || state === "busy");
    return html`<div class="frame" part="frame" role="figure" aria-labelledby="heading">
      <p class="heading" id="heading" part="heading">${this.heading}</p>
      ${look.values.controls === "hidden" ? nothing : this.renderControls()}
      ${this.renderMessages(look)}
      ${this.renderStatus()}
      <p class="summary ${fading}" role="status" aria-busy=${state === "busy"}>${view?.summary ?? nothing}</p>
      <div class="stack ${view ? fading : "waiting"}" ?hidden=${!view && !expected}>
        ${guard([view], () => view && this.renderView(view))}
      </div>
      <div class="row actions">${this.panelButton("data", "Data")}${this.panelButton("embed", "Embed")}</div>
      ${this.renderPanel(view)}
    </div>`;
  }
}
