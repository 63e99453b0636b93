// Asks what kind of outcome it is, and says what the data suggest.
import type { Family } from "farrier";
import { html, nothing, type TemplateResult } from "lit";
import { select } from "../../../elements/base/controls.js";
import type { Form } from "../form.js";
import { card } from "../widgets.js";
import { type OutcomeKind, outcomeKinds } from "./outcome-kinds.js";
import type { Choices } from "./regression-choices.js";

const label = "Kind of outcome";

const kindOf = (family: Family | undefined): OutcomeKind =>
  outcomeKinds.find(({ families }) => family && family in families) ?? outcomeKinds[0];

function strayCodes(form: Form<Choices>, y: string, codes: number[]): TemplateResult {
  const listed = codes.join(" and ");
  return html`<p class="message warning">
    “${y}” also holds ${listed}, which looks like a code for a missing value.
    <button class="quiet" @click=${() => form.markMissing(y, codes)}>Leave out the rows with ${listed}</button>
  </p>`;
}

export function outcomeQuestion(form: Form<Choices>, y: string): TemplateResult {
  const { family } = form.values;
  const { reason, codes = [], family: proposed } = form.guesses.regression.outcome ?? {};
  const chosen = kindOf(family);
  const cards = outcomeKinds.map((kind) =>
    card({
      ...kind,
      group: "outcome",
      checked: kind === chosen,
      choose: () => form.set("family", Object.keys(kind.families)[0]),
    }),
  );
  const variant =
    chosen.choice &&
    select({
      label: chosen.choice,
      choices: chosen.families as Record<Family, string>,
      value: family ?? "",
      double: true,
      change: (name) => form.set("family", name),
    });
  const question = html`<fieldset class="field full question">
    <legend class="label">${label}</legend>
    <div class="cards">${cards}</div>
    ${reason && html`<p class="hint">“${y}” ${reason}, so it looks like ${kindOf(proposed).title.toLowerCase()}.</p>`}
    ${codes.length > 0 ? strayCodes(form, y, [...codes]) : nothing}
  </fieldset>${variant}`;
  return form.field("family", label, question);
}
