// The effects of a fit that is still running.
import type { Progress } from "farrier";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Plot } from "../../../charts/plot.js";
import { intervalPlot } from "../analyses/charts.js";
import { isPartOfCurve, termNamer } from "../analyses/term-names.js";
import "../../../elements/base/chart.js";

type Effects = NonNullable<Progress["provisional"]>;

const mostShown = 12;
/** A fit that ends sooner would only flash its chart, and drawing more often would take time from the fit. */
const millisecondsBetween = 500;

export function provisionalPlot({ name, ...intervals }: Effects, columns: readonly string[]): Plot {
  const nameOf = termNamer(columns);
  return intervalPlot({
    title: "Provisional: the largest effects so far",
    note: "The fit is still running, so these will change. Do not quote them.",
    axis: "Coefficient per standard deviation",
    name: (j) => nameOf(name[j]),
    shown: [...name.keys()].filter((j) => !isPartOfCurve(name[j])).slice(0, mostShown),
    sets: [{ ink: "observed", label: "", ...intervals }],
  });
}

/** Follows one fit's reports of progress. */
export class Provisional {
  plot?: Plot;
  private readonly columns: readonly string[];
  private readonly scrolledAtStart = scrollY;
  private drawnAt = performance.now();

  constructor(columns: readonly string[]) {
    this.columns = columns;
  }

  take({ provisional }: Progress): void {
    if (!provisional || performance.now() - this.drawnAt < millisecondsBetween) return;
    this.drawnAt = performance.now();
    this.plot = provisionalPlot(provisional, this.columns);
  }

  /** The chart comes into view, unless the reader has gone to another part of the page since the fit began. */
  private readonly appear = async (chart?: Element): Promise<void> => {
    if (!(chart instanceof LitElement) || scrollY !== this.scrolledAtStart) return;
    await chart.updateComplete;
    chart.scrollIntoView({ block: "nearest" });
  };

  view(): TemplateResult | typeof nothing {
    if (!this.plot) return nothing;
    return html`<section class="provisional" aria-label="Provisional effects">
      <farrier-chart .plot=${this.plot} ${ref(this.appear)}></farrier-chart>
    </section>`;
  }
}
