// Lengths are in px and em, never rem, which a host page's root font size would change.
import { css, unsafeCSS } from "lit";
import { colorNames, tokenDeclarations } from "../../charts/theme.js";

/** The tokens, and a class `ink-NAME` for each colour: a strict security policy forbids style attributes. */
const tokens = unsafeCSS(`
  :host, .frame { ${tokenDeclarations()} }
  ${colorNames.map((name) => `.ink-${name} { color: var(--${name}); }`).join("")}
`);

const basics = css`
  :host { display: block; }
  :host([hidden]), [hidden] { display: none !important; }
  *, *::before, *::after { box-sizing: border-box; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  a { color: var(--accent); }
  p { margin: 0; }
  /* In a page with no doctype, a table would take these from the page's body. */
  table { color: inherit; font: inherit; }
  .hint { color: var(--muted); font-size: 0.875em; }
  .visually-hidden {
    position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap;
  }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 12px; }
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; }
  .plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr)); gap: 24px 32px; }
  .plots > .wide { grid-column: 1 / -1; }
  .message { padding: 8px 12px; border-left: 3px solid var(--rule); background: var(--panel); overflow-wrap: anywhere; }
  .message.warning { border-color: var(--caution); }
  .message.error { border-color: var(--error); }
  summary { cursor: pointer; color: var(--accent); padding: 4px 0; width: fit-content; }
  details[open] > summary { margin-bottom: 8px; }
`;

const controls = css`
  .controls {
    display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 124px), 1fr));
    gap: 12px 16px; align-items: start;
  }
  .field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 3px; }
  .field.double { grid-column: span 2; }
  .field.full { grid-column: 1 / -1; }
  .label { display: flex; justify-content: space-between; gap: 8px; color: var(--muted); font-size: 0.875em; }
  .reading { color: var(--text); font-variant-numeric: tabular-nums; }
  fieldset { border: 0; margin: 0; padding: 0; min-width: 0; }
  fieldset .row { gap: 0 16px; }
  legend { padding: 0; }
  input, select, textarea, button { font: inherit; color: var(--text); accent-color: var(--accent); }
  input:not([type="range"], [type="checkbox"], [type="radio"], [type="file"]), select, textarea {
    width: 100%; min-height: 34px; padding: 4px 8px;
    background: var(--background); border: 1px solid var(--rule); border-radius: 4px;
  }
  ::placeholder { color: var(--muted); opacity: 1; }
  input[aria-invalid="true"], select[aria-invalid="true"] { outline: 2px solid var(--error); }
  .slider { gap: 0; }
  .slider .label { align-items: center; min-height: 26px; }
  .slider .label input.reading {
    width: 4em; min-height: 24px; padding: 0 4px; text-align: right; appearance: textfield;
    border-color: transparent; background: var(--panel);
  }
  .reading::-webkit-inner-spin-button { display: none; }
  input[type="range"] { width: 100%; height: 30px; margin: 0; cursor: pointer; }
  input[type="checkbox"], input[type="radio"] { width: 16px; height: 16px; margin: 0; flex: none; }
  .check { display: inline-flex; align-items: center; gap: 6px; min-height: 28px; }
  .field.check { align-self: end; display: flex; min-height: 34px; }
  textarea { font-family: ui-monospace, monospace; font-size: 0.85em; resize: vertical; }
  button, ::file-selector-button {
    font: inherit; min-height: 32px; padding: 3px 12px; cursor: pointer; color: var(--text);
    background: var(--background); border: 1px solid var(--rule); border-radius: 4px;
  }
  button:hover:enabled, ::file-selector-button:hover { border-color: var(--accent); }
  button:disabled, button[aria-disabled="true"] { cursor: default; color: var(--muted); }
  button.primary:enabled { color: var(--background); background: var(--accent); border-color: var(--accent); }
  button.quiet { border: 0; padding: 0; min-height: 28px; background: none; color: var(--accent); }
  button.quiet:hover, button.quiet[aria-expanded="true"] { text-decoration: underline; text-underline-offset: 3px; }
  progress { accent-color: var(--accent); }
`;

/** What every element's shadow root starts from. */
export const baseStyles = [tokens, basics, controls];
