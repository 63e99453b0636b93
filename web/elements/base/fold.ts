import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";

/** A section that starts folded away. Its contents are made only while it is open, so a hidden chart costs nothing. */
export class Fold {
  open = false;
  private readonly host: ReactiveControllerHost;
  private readonly title: string;

  constructor(host: ReactiveControllerHost, title: string) {
    this.host = host;
    this.title = title;
  }

  private readonly toggled = ({ target }: Event): void => {
    this.open = (target as HTMLDetailsElement).open;
    this.host.requestUpdate();
  };

  /** `always` is for what must keep its state while folded. */
  render(contents: () => unknown, always: unknown = nothing): TemplateResult {
    return html`<details ?open=${this.open} @toggle=${this.toggled}>
      <summary>${this.title}</summary>
      <div class="stack">${always}${this.open ? contents() : nothing}</div>
    </details>`;
  }
}
