import type { ReactiveController, ReactiveControllerHost } from "lit";

/**
 * Pressing a button ends the edit of a field. If the page were drawn again then, the button could move or go before it
 * is released, and the click would be lost. So drawing waits for `released`.
 */
export class Press implements ReactiveController {
  /** Undefined unless a press is under way. */
  released?: Promise<void>;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener("mousedown", this.hold, true);
  }

  hostDisconnected(): void {
    removeEventListener("mousedown", this.hold, true);
  }

  private readonly hold = (event: MouseEvent): void => {
    const path = event.composedPath().filter((target) => target instanceof Element);
    // The list of a select, like a context menu, keeps the release to itself.
    const opensMenu =
      event.button !== 0 || event.ctrlKey || path.some((element) => element.matches("select"));
    const pressed = path.find((element) => element.matches("button, label, summary"));
    if (opensMenu || !pressed) return;
    this.released ??= new Promise((resolve) => {
      const listening = new AbortController();
      const { signal } = listening;
      const end = (): void => {
        if (signal.aborted) return;
        listening.abort();
        this.released = undefined;
        resolve();
      };
      // Any click follows the release within the same task. Drawing as soon as it has acted leaves no moment in which
      // the next input could reach the old controls.
      const release = (): void => {
        pressed.addEventListener(pressed.matches("label") ? "change" : "click", end, { signal });
        setTimeout(end);
      };
      for (const type of ["mouseup", "dragend", "blur"]) addEventListener(type, release, { signal });
    });
  };
}
