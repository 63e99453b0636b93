// The answers to questions about the table that no control shows, and a way to take them back.
import { html, nothing, type TemplateResult } from "lit";
import type { Workspace } from "./workspace.js";

const limits: Record<string, string> = {
  half: "half of each limit is used",
  limit: "each limit is used as the number",
  missing: "limits are read as missing",
  labels: "columns with limits are read as labels",
};

export function answersView(workspace: Workspace): TemplateResult | typeof nothing {
  const { asIs, bounds, ...others } = workspace.inputs?.edits ?? {};
  const passedOver = ((asIs ?? []) as string[]).map(
    (doubt) => `the doubt “${doubt.replaceAll("-", " ")}” is passed over`,
  );
  const answers = [...(bounds ? [limits[bounds as string]] : []), ...passedOver];
  if (answers.length === 0) return nothing;
  return html`<p class="hint">As you chose, ${new Intl.ListFormat("en-GB").format(answers)}.
    <button class="quiet" @click=${() => workspace.choose(others)}>Ask me again</button></p>`;
}
