// The second step: the user's files, or an example in their place.
import { html, nothing, type TemplateResult } from "lit";
import { readingLabels } from "../../../elements/base/wording.js";
import type { Example, Kind } from "../analyses/kind.js";
import { setting } from "../faults.js";
import { errorView } from "../messages.js";
import { fileButton, progressRow, textOf } from "../widgets.js";
import type { Workspace } from "../workspace.js";
import type { Slot } from "./attachments.js";
import type { Dataset } from "./dataset.js";
import { namesOfFiles } from "./history.js";
import { filterControls, joinControls } from "./rows-view.js";
import type { Source } from "./source.js";
import { fileView } from "./source-view.js";

export interface DataActions {
  /** The user's files for this question, which an example leaves as they are. */
  own: Dataset;
  /** Files that were given to another question. */
  borrowable?: Dataset;
  /** Sorts files into their places. A lone table goes to `place`. */
  take(files: File[], place?: Source): void;
  changed(): void;
  tryExample(example: Example<object>): void;
  leaveExample(): void;
}

const tableTypes = ".csv,.tsv,.tab,.txt,.dat,.xlsx,.xlsm,.gz,.bgz,.linear,.logistic,.hybrid,.assoc,.regenie";
const acceptedBy = ({ slots = [] }: Kind<object>): string =>
  [tableTypes, ...slots.map(({ accept }) => accept)].join();

const quietButton = (label: string, click: () => unknown): TemplateResult =>
  html`<button class="quiet" @click=${click}>${label}</button>`;

/** The page as a whole takes whatever is dropped elsewhere. */
function box(content: unknown, take?: (files: File[]) => void): TemplateResult {
  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!take || files.length === 0) return;
    event.preventDefault();
    take(files);
  };
  return html`<div class="source stack" @drop=${drop}>${content}</div>`;
}

function goBack(input: Dataset): TemplateResult | typeof nothing {
  const buttons = input.history
    .besides(input.files)
    .map(({ name, files, keys, filter }) =>
      quietButton(`Go back to ${name}`, () => input.open(files, keys, filter)),
    );
  return buttons.length > 0 ? html`<p class="row examples">${buttons}</p>` : nothing;
}

const pickerWords = {
  main: { choose: "Choose a file", paste: "Paste cells", pasted: "pasted.txt" },
  second: { choose: "Choose a second file", paste: "Paste the second file’s cells", pasted: "pasted-2.txt" },
};

function picker({ input, kind }: Workspace, place: "main" | "second", actions: DataActions): TemplateResult {
  const words = pickerWords[place];
  const take = (files: File[]) => actions.take(files, input[place]);
  const takeText = (text: string) => take([new File([text], words.pasted)]);
  // Laying out a large paste in the field would take longer than reading it.
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    takeText(event.clipboardData?.getData("text/plain") ?? "");
  };
  const other = place === "main" ? actions.borrowable : undefined;
  return box(
    html`${place === "main" ? html`<p>${kind.needs}</p>` : nothing}
      <div class="row">
        ${fileButton(words.choose, acceptedBy(kind), take)}<span class="ink-muted">or drop it here: CSV, TSV or Excel (.xlsx), gzipped or not</span>
        ${other && quietButton(`Use ${namesOfFiles(other.files)}`, () => input.open(other.files, other.keys, other.filter))}
      </div>
      <textarea rows="2" aria-label=${words.paste} placeholder="Or paste cells from a spreadsheet here" @paste=${paste}
        @change=${(event: Event) => takeText(textOf(event))}></textarea>`,
    take,
  );
}

function fileCard({ input, kind, example }: Workspace, source: Source, actions: DataActions): unknown {
  if (!source.chosen) return nothing;
  if (example) return box(fileView(source, nothing));
  const take = (files: File[]) => actions.take(files, source);
  const { chosen: second } = input.second;
  const remove = () => (source === input.main ? input.open(second ? [second] : []) : source.open(undefined));
  const { name } = source.chosen.file;
  const buttons = html`${fileButton("Replace", acceptedBy(kind), take, `Replace ${name}`)}
    <button class="quiet" aria-label="Remove ${name}" @click=${remove}>Remove</button>`;
  return box(fileView(source, buttons), take);
}

function slotsView({ kind, attachments, example, labels }: Workspace, actions: DataActions): unknown {
  const { slots = [], slotsHint } = kind;
  const shown = example ? slots.filter(({ key }) => attachments.files[key]) : slots;
  if (shown.length === 0) return nothing;
  const row = (slot: Slot): TemplateResult => {
    const { key, label, request, accept, describe } = slot;
    const files = [attachments.files[key] ?? []].flat();
    const choose = (chosen: File[]) =>
      describe || chosen.length > 1 ? actions.take(chosen) : attachments.attach([[slot, chosen[0]]]);
    const remove = () => attachments.set({ ...attachments.files, [key]: undefined });
    const name = files.length === 0 ? undefined : (describe?.(files) ?? files[0].name);
    const change = describe ? "Add files" : "Replace";
    const buttons = name
      ? html`${fileButton(change, accept, choose, `${change}: ${label}`)}<button class="quiet" aria-label="Remove: ${label}" @click=${remove}>Remove</button>`
      : fileButton(request, accept, choose);
    return setting(
      key,
      html`<div class="row slot"><span class="label">${label}</span>${name && html`<b>${name}</b>`}${example ? nothing : buttons}</div>`,
    );
  };
  return box(
    html`${slotsHint && !example ? html`<p>${slotsHint}</p>` : nothing}${shown.map(row)}${progressRow(attachments.checking)}${errorView(attachments.checking.error, labels)}`,
  );
}

function examplesView({ kind, example }: Workspace, actions: DataActions): TemplateResult {
  const { examples } = kind;
  const offer = (one: Example<object>) =>
    quietButton(one.label ?? "Try a simulated example", () => actions.tryExample(one));
  const offers = (lead: string, shown: readonly Example<object>[]) =>
    shown.length > 0 ? html`<p class="row examples"><span>${lead}</span>${shown.map(offer)}</p>` : nothing;
  if (!example) return html`${offers(kind.examplesLead ?? "To see how it works:", examples)}`;
  const back =
    actions.own.files.length > 0 ? `Back to ${namesOfFiles(actions.own.files)}` : "Use my own data";
  return html`<div class="message">
    <p><b>A simulated example.</b> ${example.story}</p>
    ${offers(
      "Or try",
      examples.filter((one) => one !== example),
    )}
    <button @click=${actions.leaveExample}>${back}</button>
  </div>`;
}

export function dataView(workspace: Workspace, actions: DataActions): TemplateResult {
  const { input, example } = workspace;
  const { main, second } = input;
  const join = () =>
    html`<details><summary>Join a second file by ID</summary>${picker(workspace, "second", actions)}</details>`;
  return html`<section class="stack">
    <h2>2. Your data</h2>
    ${examplesView(workspace, actions)}
    ${main.chosen || example ? fileCard(workspace, main, actions) : picker(workspace, "main", actions)}
    ${fileCard(workspace, second, actions)}
    ${example ? nothing : goBack(input)}
    ${slotsView(workspace, actions)}
    ${joinControls(input, actions.changed)}
    <div ?hidden=${!main.chosen}>${second.chosen || example ? nothing : join()}${filterControls(input, actions.changed)}</div>
    ${errorView(input.error, readingLabels)}
  </section>`;
}
