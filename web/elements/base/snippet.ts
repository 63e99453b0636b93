import { html, nothing, type TemplateResult } from "lit";

let scriptUrl = "farrier.embed.js";

/** Says where the embed script is served from, for the snippets to name. */
export function setScriptUrl(url: string): void {
  scriptUrl = url;
}

const escaped = (text: string): string => text.replace(/[&"<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);

function snippetOf(element: Element, attributes: readonly string[]): string {
  const given = attributes
    .filter((name) => element.hasAttribute(name))
    .map((name) => ` ${name}="${escaped(element.getAttribute(name) ?? "")}"`);
  const tag = element.localName;
  return `<script src="${escaped(scriptUrl)}" defer></script>\n<${tag}${given.join("")}></${tag}>`;
}

/** The HTML that puts `element`, as it is now set, on another page. */
export function embedPanel(
  element: Element,
  attributes: readonly string[],
  usesOwnData: boolean,
): TemplateResult {
  const caution = html`<p class="message warning">
    Your own data stay in this browser. This snippet, like a link to this page, shows simulated data in their place.
  </p>`;
  return html`${usesOwnData ? caution : nothing}<label class="field">
    <span class="label">Paste this into any web page. One script tag serves every figure on it.</span>
    <textarea readonly rows="4" .value=${snippetOf(element, attributes)}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
  </label>`;
}
