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
  .status { min-height: 32px; margin: -8px 0; font-size: 0.875em; }
  /* It floats, so that a refit moves nothing. */
  .status.automatic {
    position: sticky; bottom: 8px; z-index: 1; order: 1; height: 0; min-height: 0; margin: -18px 0 0;
    align-content: end; justify-content: end;
  }
  .status.automatic > .row {
    flex-flow: row-reverse nowrap; min-width: 0; padding: 4px 4px 4px 12px;
    background: var(--background); border: 1px solid var(--rule); border-radius: 6px;
  }
  /* On one line, or on a phone it would cover the sliders. */
  .status.automatic progress { flex: none; width: 6em; }
  .status.automatic span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .sliders { grid-template-columns: repeat(auto-fill, minmax(min(100%, 230px), 1fr)); gap: 4px 24px; }
  .sliders .field { grid-column: auto; }
  /* Where the charts stand one under another, the sliders stay in view of each. */
  @media (width < 860px) and (height > 480px) {
    .sliders {
      position: sticky; top: 0; z-index: 1; margin: -6px 0; padding-top: 6px;
      background: var(--background); border-bottom: 1px solid var(--rule);
    }
  }
  .actions { gap: 0 20px; font-size: 0.875em; }
`;
