import { css } from "lit";

export const pageStyles = css`
  section { margin-bottom: 40px; }
  h2 { margin: 0; font: 600 1.5em / 1.2 var(--serif); }
  h2:focus-visible { outline: 0; }
  h3 { margin: 0; font-size: 1.0625em; font-weight: 600; overflow-wrap: anywhere; }
  .cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 156px), 1fr)); gap: 8px; }
  .card {
    display: grid; grid-template-columns: auto 1fr; align-content: start; align-items: center; gap: 2px 6px;
    padding: 8px; border: 1px solid var(--rule); border-radius: 6px; cursor: pointer; line-height: 1.3;
  }
  .card .hint { grid-column: 1 / -1; }
  .card em { color: var(--accent); font-style: normal; font-weight: 600; white-space: nowrap; }
  .card:has(:checked) { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }
  .question { gap: 6px; }
  .question legend { margin-bottom: 3px; }
  .examples { gap: 0 14px; }
  .message > button:not(.quiet) { margin: 6px 0 2px; }
  .message > .quiet { min-height: 24px; }
  .slot > .label { width: 11em; }
  .slot b { overflow-wrap: anywhere; }
  .option { display: contents; }
  .at-fault > :not(label, .controls), .at-fault [aria-invalid="true"] { outline: 2px solid var(--error); outline-offset: 1px; border-radius: 4px; }
  .at-fault > :not(label, .controls) { outline-offset: 4px; }
  .opening { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px 40px; align-items: start; }
  @media (min-width: 860px) {
    .opening:has(> .chart:not(.wide)) { grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr); }
    .opening > .chart:not(.wide) { grid-area: 1 / 2 / span 2; }
  }
  .finding > :first-child { font-size: 1.25em; line-height: 1.35; }
  .verdicts { gap: 12px; max-width: 50em; padding-top: 12px; border-top: 1px solid var(--rule); overflow-wrap: anywhere; }
  .verdict { display: grid; gap: 2px; justify-items: start; }
  .verdict > h3 { font-size: 1em; }
  .verdict > button { margin-top: 4px; }
  .provisional { max-width: 40em; padding: 12px 16px; border: 1px dashed var(--muted); border-radius: 6px; }
  .provisional > * { scroll-margin-bottom: 80px; }
  .story { max-width: 50em; }
  .stale { position: sticky; top: 0; z-index: 1; }
  .stale > button:not(.quiet) { margin: 0; }
  .source { padding: 16px; border: 1px solid var(--rule); border-radius: 6px; gap: 10px; }
  .source:has(textarea) { border-style: dashed; }
  .source textarea { font: inherit; resize: none; }
  .button {
    position: relative; display: inline-block; padding: 4px 12px; cursor: pointer;
    border: 1px solid var(--accent); border-radius: 4px; color: var(--accent);
  }
  .button.quiet { padding: 2px 0; border: 0; }
  .button.quiet:hover { text-decoration: underline; text-underline-offset: 3px; }
  .button:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
  .answer { gap: 8px; max-width: 50em; overflow-wrap: anywhere; }
  .part { padding: 16px 0 24px; border-top: 1px solid var(--rule); }
  .part > h3 { font: 600 1.25em / 1.2 var(--serif); }
  .part.folded { padding: 6px 0; }
  .part summary h3 { display: inline; font-size: 1em; }
  .part details[open] { padding-bottom: 18px; }
  .part .plots { grid-template-columns: repeat(auto-fill, minmax(min(100%, 400px), 1fr)); }
  .prose { max-width: 50em; gap: 8px; }
  .message { scroll-margin: 16px; }
  .chart { display: grid; grid-template: auto auto / minmax(0, 1fr); align-content: start; gap: 2px; }
  .views { display: flex; flex-wrap: wrap; gap: 4px; }
  .views [aria-pressed="true"] { border-color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent); }
  .tabs { gap: 0 20px; margin-top: 16px; border-bottom: 1px solid var(--rule); }
  .tabs button { padding: 6px 0; border: 0; border-bottom: 2px solid transparent; border-radius: 0; color: var(--muted); }
  .tabs [aria-pressed="true"] { border-color: var(--accent); color: var(--text); font-weight: 600; }
  /* Work can be started anywhere on a long page, so its progress and its errors stay in view. */
  .activity { position: sticky; bottom: 8px; z-index: 1; }
  .activity > .error { width: fit-content; background: var(--background); border: 2px solid var(--error); border-radius: 6px; }
  .activity > .asking { width: fit-content; max-width: 50em; background: var(--background); border: 2px solid var(--accent); border-radius: 6px; }
  .activity > .row {
    width: fit-content; padding: 6px 12px 6px 6px;
    background: var(--background); border: 1px solid var(--rule); border-radius: 6px;
  }
`;
