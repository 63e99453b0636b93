import { readTable, type TableFile, type TableFormat } from "farrier";
import type { ReactiveControllerHost } from "lit";
import { LatestRun } from "../../../elements/base/latest-run.js";

export interface ChosenFile {
  file: File;
  /** Only what the user has set. The rest is worked out at each reading. */
  format: TableFormat;
}

/** One of the user's files, and how it was understood. A failed reading keeps the file and its format. */
export class Source {
  chosen?: ChosenFile;
  readonly reading: LatestRun<TableFile>;
  /** From the last reading that worked, so that a sheet that cannot be read does not hide the others. */
  sheets: string[] = [];

  constructor(host: ReactiveControllerHost) {
    this.reading = new LatestRun(host);
  }

  get table(): TableFile | undefined {
    return this.reading.result;
  }

  async open(chosen: ChosenFile | undefined): Promise<void> {
    if (chosen?.file !== this.chosen?.file) {
      this.reading.reset();
      this.sheets = [];
    }
    this.chosen = chosen;
    if (!chosen) return;
    await this.reading.start(({ control }) =>
      readTable({ source: chosen.file, ...chosen.format, ...control }),
    );
    this.sheets = this.table?.sheets ?? this.sheets;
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
}
