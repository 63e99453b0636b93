import { css, html, LitElement, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { define } from "./define.js";
import { baseStyles } from "./styles.js";

/** Scrolls a wide table sideways, and says so: a phone shows no scroll bar. */
export class Scroller extends LitElement {
  static override styles = [
    baseStyles,
    css`
      .pane { overflow-x: auto; }
      .pane.more { mask-image: linear-gradient(to left, transparent, #000 28px); }
      .content { width: fit-content; min-width: 100%; }
      .hint { text-align: right; }
    `,
  ];

  @property() label = "";
  @state() private overflows = false;
  @state() private hasMore = false;
  @query(".pane") private pane!: HTMLElement;

  private readonly measure = (): void => {
    const { scrollWidth, clientWidth, scrollLeft } = this.pane;
    this.overflows = scrollWidth > clientWidth + 1;
    this.hasMore = scrollWidth > clientWidth + scrollLeft + 1;
  };

  protected override firstUpdated(): void {
    // A frame later, since the hint changes the layout that is being observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(this.measure));
    for (const box of [this.pane, ...this.pane.children]) observer.observe(box);
  }

  protected override render(): TemplateResult {
    return html`<p class="hint" ?hidden=${!this.overflows}>Scroll sideways for more columns →</p>
      <div class="pane ${this.hasMore ? "more" : ""}" tabindex="0" role="group" aria-label=${this.label} @scroll=${this.measure}>
        <div class="content"><slot></slot></div>
      </div>`;
  }
}

define("farrier-scroller", Scroller);
