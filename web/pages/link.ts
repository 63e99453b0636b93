// The page's address holds its figure's settings. People keep and share these links, so they carry a version.
import { textOf } from "../elements/base/attributes.js";
import type { Figure } from "../elements/base/figure.js";
import { attributeOf } from "../elements/base/settings.js";

const version = "1";

function notify(figure: Figure, textContent: string): HTMLElement {
  const notice = Object.assign(document.createElement("p"), { className: "notice", textContent });
  figure.before(notice);
  return notice;
}

function readLink(figure: Figure): void {
  const query = new URLSearchParams(location.search);
  if ((query.get("v") ?? version) !== version) {
    notify(figure, "This link was made by a newer version of the site, so the default settings are shown.");
    return;
  }
  if (query.get("data") === "own") {
    const notice = notify(
      figure,
      "This link was made with a file, which a link never holds. These are simulated data: add the file to see its results.",
    );
    figure.addEventListener("farrier-change", () => figure.usesOwnData && notice.remove());
  }
  for (const name of Object.keys(figure.settings).map(attributeOf)) {
    const text = query.get(name);
    if (text !== null) figure.setAttribute(name, text);
  }
}

/** Every setting is written, so that a link outlives a change of the defaults. */
function writeLink(figure: Figure): void {
  const query = new URLSearchParams({ v: version });
  for (const key of Object.keys(figure.settings))
    query.set(attributeOf(key), textOf(figure, figure.settings, key));
  if (figure.usesOwnData) query.set("data", "own");
  history.replaceState(null, "", `?${query}${location.hash}`);
}

export function keepSettingsInLink(selector: string): void {
  const figure = document.querySelector(selector) as Figure;
  readLink(figure);
  let pending: ReturnType<typeof setTimeout> | undefined;
  // Browsers refuse as many changes of address as a slider makes.
  figure.addEventListener("farrier-change", () => {
    clearTimeout(pending);
    pending = setTimeout(() => writeLink(figure), 200);
  });
}
