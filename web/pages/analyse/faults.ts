// Leads from a message to the controls that it names.
import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";

/** Says which option `field` sets, without changing the layout. */
export const setting = (option: string, field: unknown): TemplateResult =>
  html`<div class="option" data-option=${option}>${field}</div>`;

const settingsOf = (scope: ParentNode, option: string): Element[] => [
  ...scope.querySelectorAll(`[data-option="${CSS.escape(option)}"]`),
];

function unfold(element: Element): void {
  const details = element.parentElement?.closest("details");
  if (!details) return;
  details.open = true;
  unfold(details);
}

function goTo(element: Element): void {
  unfold(element);
  const field = element.querySelector<HTMLElement>("input:checked, select, input:not([type=radio])");
  (field ?? element.firstElementChild)?.scrollIntoView({ block: "center" });
  field?.focus({ preventScroll: true });
}

export function reveal(scope: ParentNode, option: string): void {
  const [first] = settingsOf(scope, option);
  if (first) goTo(first);
}

function mark(element: Element, isAtFault: boolean): void {
  element.classList.toggle("at-fault", isAtFault);
  for (const field of element.querySelectorAll("select, input[type=number], input[type=text]"))
    field.setAttribute("aria-invalid", String(isAtFault));
  if (isAtFault) unfold(element);
}

/**
 * Marks and unfolds the controls that the errors on show name. An error about a file names that file's controls. A new
 * error is brought into view, since a file can be dropped anywhere on a long page.
 */
export class Faults implements ReactiveController {
  private marked: Element[] = [];
  private seen: Element[] = [];
  private readonly host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const root = this.host.renderRoot;
    const named = [...root.querySelectorAll<HTMLElement>("[data-faults]")].flatMap((error) =>
      (error.dataset.faults ?? "")
        .split(" ")
        .flatMap((option) => settingsOf(error.closest(".source") ?? root, option)),
    );
    const fresh = named.filter((element) => !this.marked.includes(element));
    for (const element of this.marked) if (!named.includes(element)) mark(element, false);
    for (const element of fresh) mark(element, true);
    if (fresh.length > 0) goTo(fresh[0]);
    this.marked = named;

    const errors = [...root.querySelectorAll(".message.error")];
    errors.find((error) => !this.seen.includes(error))?.scrollIntoView({ block: "nearest" });
    this.seen = errors;
  }
}
