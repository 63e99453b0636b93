import { type Control, readTable, type TableFile, type TableFormat } from "farrier";
import type { ReactiveControllerHost } from "lit";
import { LatestRun } from "../../../elements/base/latest-run.js";

export interface ChosenFile {
  file: File;
  /** Only what the user has set. The rest is worked out at each reading. */
  format: TableFormat;
}

export function sameFiles(a: readonly ChosenFile[], b: readonly ChosenFile[]): boolean {
  return a.length === b.length && a.every(({ file }, k) => file === b[k].file);
}

export const read = ({ file, format }: ChosenFile, control: Control = {}): Promise<TableFile> =>
  readTable({ source: file, ...format, ...control });

/** One of the user's files, and how it was understood. A failed reading keeps the file and its format. */
export class Source {
  chosen?: ChosenFile;
  readonly reading: LatestRun<TableFile>;
  /** A file that is to take the place of a good one, which it does only once it has been read, and found to hold numbers. */
  offered?: ChosenFile;
  readonly trial: LatestRun<TableFile>;
  /** From the last reading that worked, so that a sheet that cannot be read does not hide the others. */
  sheets: string[] = [];
  /** Settles when the latest request has. */
  settled: Promise<void> = Promise.resolve();

  constructor(host: ReactiveControllerHost) {
    this.reading = new LatestRun(host);
    this.trial = new LatestRun(host);
  }

  get table(): TableFile | undefined {
    return this.reading.result;
  }

  open(chosen: ChosenFile | undefined): Promise<void> {
    this.settled = this.adopt(chosen);
    return this.settled;
  }

  offer(file: File): Promise<void> {
    const chosen = { file, format: {} };
    this.settled = this.table ? this.tryOut(chosen) : this.adopt(chosen);
    return this.settled;
  }

  withdraw(): void {
    this.offered = undefined;
    this.trial.reset();
  }

  reformat(change: TableFormat): void {
    if (!this.chosen) return;
    const { file, format } = this.chosen;
    // Types go by column name, and most other changes can rename the columns.
    const keepsNames = ["types", "decimal", "missingValues", "extraMissingValues"].some(
      (key) => key in change,
    );
    void this.open({ file, format: { ...format, ...(!keepsNames && { types: undefined }), ...change } });
  }

  private async tryOut(chosen: ChosenFile): Promise<void> {
    this.offered = chosen;
    await this.trial.start(({ control }) => read(chosen, control));
    const { state, result } = this.trial;
    // Almost any text can be read as a table of labels.
    const hasNumbers = result?.columns.some(({ type }) => type === "number");
    if (this.offered === chosen && state === "ready" && hasNumbers) await this.adopt(chosen, result);
  }

  private async adopt(chosen: ChosenFile | undefined, known?: TableFile): Promise<void> {
    this.withdraw();
    if (chosen?.file !== this.chosen?.file) {
      this.reading.reset();
      this.sheets = [];
    }
    this.chosen = chosen;
    if (!chosen) return;
    await this.reading.start(async ({ control }) => known ?? read(chosen, control));
    this.sheets = this.table?.sheets ?? this.sheets;
  }
}
