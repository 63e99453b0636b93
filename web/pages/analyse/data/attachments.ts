// Files that an analysis takes beside its table, such as a saved model.
import type { Control } from "farrier";
import type { ReactiveControllerHost } from "lit";
import { LatestRun, type Run } from "../../../elements/base/latest-run.js";

export interface Slot {
  /** The option that it sets. */
  key: string;
  label: string;
  /** On its button. */
  request: string;
  /** Extensions, as a file input takes them. */
  accept: string;
  /** Whether a file that was dropped on the page belongs here. */
  claims(file: File): boolean | Promise<boolean>;
  /** Whether no other question could use what it claims, so that such a file leads to this one. */
  leads?: boolean;
  /** For a slot that gathers several files, whose option is then a list: what they amount to. */
  describe?(files: readonly File[]): string;
  /** Rejects a file that will not do, so that it does not replace one that will. */
  check?(file: File, control: Control): Promise<unknown>;
}

export type AttachedFiles = Readonly<Record<string, File | readonly File[] | undefined>>;

export class Attachments {
  /** Replaced at each change. */
  files: AttachedFiles = {};
  readonly checking: LatestRun<void>;
  settled: Promise<void> = Promise.resolve();

  constructor(host: ReactiveControllerHost) {
    this.checking = new LatestRun(host);
  }

  set(files: AttachedFiles): void {
    this.files = files;
    this.checking.reset();
  }

  /** After any that are still being checked, which would otherwise be lost. */
  attach(given: readonly [Slot, File][]): Promise<void> {
    const add = async ({ control }: Run<void>): Promise<void> => {
      for (const [{ key, check, describe }, file] of given) {
        await check?.(file, control);
        control.signal.throwIfAborted();
        const others = [this.files[key] ?? []].flat().filter(({ name }) => name !== file.name);
        this.files = { ...this.files, [key]: describe ? [...others, file] : file };
      }
    };
    this.settled = this.settled.then(() => this.checking.start(add));
    return this.settled;
  }
}

/** Each file with the first slot that claims it, and the files that none does. */
export async function sortFiles(
  files: readonly File[],
  slots: readonly Slot[],
): Promise<{ claimed: [Slot, File][]; tables: File[] }> {
  const claims = await Promise.all(files.map((file) => Promise.all(slots.map(({ claims }) => claims(file)))));
  const places = claims.map((answers) => answers.indexOf(true));
  return {
    claimed: files.flatMap((file, k): [Slot, File][] => (places[k] < 0 ? [] : [[slots[places[k]], file]])),
    tables: files.filter((_, k) => places[k] < 0),
  };
}
