import type { Choice, Message } from "farrier";
import { html, type TemplateResult } from "lit";
import { define } from "../base/define.js";
import { Fold } from "../base/fold.js";
import type { Run } from "../base/latest-run.js";
import { formatLabels, type NamedTable } from "../base/table-input.js";
import { type Labels, questionView, readingLabels, withChoice } from "../base/wording.js";
import { Comparison, type ComparisonView } from "./comparison.js";
import { compareOnFile, compareOnSimulation, settings, type Values } from "./means-runs.js";
import { type OwnData, ownControls, ownData, ownLabels } from "./own-data.js";

/** Two priors on the same sparse means: simulated, or a column of the reader's own. */
export class MeansComparison extends Comparison<typeof settings> {
  static override settings = settings;
  protected readonly heading = "Two priors on the same sparse means";
  private own?: OwnData;
  /** The last choice, which may still be waiting for its guesses. */
  private latest?: OwnData | Promise<OwnData>;
  private readonly input = new Fold(this, "Use your own data");

  override get usesOwnData(): boolean {
    return this.own !== undefined;
  }

  protected override applies(key: keyof Values): boolean {
    return !this.own || key === "prior" || key === "rival";
  }

  protected override get labels(): Labels {
    return {
      ...super.labels,
      ...(this.own ? { ...formatLabels, ...ownLabels(this.own) } : { se: settings.sigma.label as string }),
    };
  }

  protected compute(values: Values, { control }: Run<ComparisonView>): Promise<ComparisonView> {
    return this.own ? compareOnFile(this.own, values, control) : compareOnSimulation(values, control);
  }

  private readonly use = async (coming: OwnData | Promise<OwnData> | undefined): Promise<void> => {
    this.latest = coming;
    const own = await coming;
    if (this.latest !== coming) return;
    // Another file's results would mislead even for a moment.
    if (own?.table !== this.own?.table) this.discard();
    this.own = own;
    this.refresh();
    this.announce();
  };

  protected override renderQuestion(error: Message | undefined, labels: Labels): unknown {
    const { own } = this;
    if (!own) return undefined;
    const answer = (choice: Choice) => this.use({ ...own, answers: withChoice(own.answers ?? {}, choice) });
    return questionView(error, labels, answer, ({ option }) => !(option in readingLabels));
  }

  protected override renderBeside(): unknown {
    if (this.own) return ownControls(this.own, this.faults, this.use);
    return this.controlsFor(["signals", "signalSize", "weakSignals", "noise"]);
  }

  protected override renderInput(): TemplateResult {
    const take = ({ detail }: CustomEvent<NamedTable | null>) => {
      const typedSe = detail?.source === this.own?.source ? this.own?.typedSe : undefined;
      return this.use(detail ? ownData({ ...detail, typedSe }) : undefined);
    };
    const unfold = (): void => {
      this.input.open = true;
      this.requestUpdate();
    };
    return this.input.render(
      () =>
        html`<p class="hint">A row for each estimate, with its standard error if you have one. It stays in your browser.</p>`,
      html`<farrier-table-input .dropZone=${this} @table-offer=${unfold} @table-change=${take}></farrier-table-input>`,
    );
  }
}

define("farrier-means", MeansComparison);
