import { css } from "lit";

export const figureStyles = css`
  :host([theme="light"]) .frame { color-scheme: light; }
  :host([theme="dark"]) .frame { color-scheme: dark; }
  /* A shadow root still inherits from the host page. This cuts off all but custom properties and the scheme. */
  .frame {
    all: initial; color-scheme: inherit; direction: ltr; visibility: inherit;
    display: flex; flex-direction: column; gap: 18px; box-sizing: border-box; position: relative;
    padding: var(--farrier-padding, clamp(12px, 2.5vw, 24px));
    border: var(--farrier-border, 1px solid var(--rule)); border-radius: var(--farrier-radius, 6px);
    font: var(--farrier-font-size, 16px) / 1.4 var(--sans);
    color: var(--text); background: var(--background);
  }
  .heading { font-size: 1.125em; font-weight: 600; }
  .summary { max-width: 52em; font-size: 1.0625em; }
  .summary:empty { position: absolute; }
  .waiting { min-height: 340px; border-radius: 4px; background: var(--panel); }
  .outdated { opacity: 0.45; transition: opacity 0.2s; }
  .display { display: flex; flex-direction: column; gap: inherit; }
  .status { min-height: 32px; font-size: 0.875em; }
  .display > .status { margin: -8px 0; }
  .sliders { grid-template-columns: repeat(auto-fill, minmax(min(100%, 230px), 1fr)); gap: 4px 24px; }
  .sliders .field { grid-column: auto; }
  /* Where charts stand one under another, the sliders stay in view of each, and go before the next control comes. */
  @media (width < 860px) and (height > 480px) {
    .display:has(farrier-chart + farrier-chart) .sliders {
      position: sticky; top: 0; z-index: 1; background: var(--background); box-shadow: 0 1px var(--rule);
    }
  }
  /* A line each, which leaves a phone's screen to the charts. */
  @media (width < 540px) {
    .sliders { gap: 0; }
    .sliders .slider { grid-template-columns: minmax(0, 4fr) minmax(0, 3fr); align-items: center; gap: 10px; }
  }
  .actions { flex-wrap: nowrap; min-height: 32px; gap: 0 20px; font-size: 0.875em; }
  .actions .status { min-width: 0; margin-left: auto; font-size: 1em; }
  .actions .status > .row { flex-flow: row-reverse nowrap; min-width: 0; }
  .actions progress { flex: none; width: 5em; }
  .actions span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
`;
