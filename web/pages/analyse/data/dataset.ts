import {
  type Choice,
  FarrierError,
  filterRows,
  type JoinedTable,
  joinTables,
  type Table,
  type TableFile,
  type Warning,
} from "farrier";
import type { ReactiveControllerHost } from "lit";
import { withChoice } from "../../../elements/base/wording.js";
import { History, type JoinKeys, type RowFilter } from "./history.js";
import { type ChosenFile, Source } from "./source.js";

/** What an analysis is run on. */
export interface Data {
  table: Table;
  /** The columns' names, with those of the narrower file first: it is the one that holds outcomes. */
  names: string[];
  joined?: JoinedTable;
  keys: JoinKeys;
  where?: Record<string, string>;
  files: ChosenFile[];
  /** From reading and joining. */
  warnings: Warning[];
}

const namesOf = ({ columns }: Table): string[] => columns.map(({ name }) => name);

/** The user's file, or their two files joined. */
export class Dataset {
  readonly main: Source;
  readonly second: Source;
  keys: JoinKeys = {};
  filter: RowFilter = {};
  /** Undefined while a file is being read, or cannot be read, joined or filtered. */
  data?: Data;
  error?: FarrierError;
  readonly history = new History();
  private inputs: unknown[] = [];

  constructor(host: ReactiveControllerHost) {
    this.main = new Source(host);
    this.second = new Source(host);
  }

  async open([main, second]: ChosenFile[], keys: JoinKeys = {}, filter: RowFilter = {}): Promise<void> {
    this.keys = keys;
    this.filter = filter;
    await Promise.all([this.main.open(main), this.second.open(second)]);
    this.refresh();
  }

  get files(): ChosenFile[] {
    return [this.main, this.second].flatMap(({ chosen }) => chosen ?? []);
  }

  /** One file goes to the first place, and of two, the second is joined to it. */
  async offer([main, second]: File[]): Promise<void> {
    await Promise.all([main && this.main.offer(main), second && this.second.offer(second)]);
  }

  /** Waits for any reading that is under way. */
  async settled(): Promise<void> {
    await Promise.all([this.main.settled, this.second.settled]);
  }

  /** Reads the file that holds `column` again, with `codes` as missing values of that column alone. */
  markMissing(column: string, codes: readonly number[]): void {
    const source = [this.main, this.second].find(({ table }) => table && namesOf(table).includes(column));
    const given = source?.chosen?.format.extraMissingValues ?? [];
    source?.reformat({ extraMissingValues: [...given, ...codes.map((code) => `${column}=${code}`)] });
  }

  /** Takes a choice about how the files are read, or which rows are kept. */
  answer(choice: Choice): void {
    if (choice.option === "where") {
      const [, column, value] = /^([^=]+)=(.*)$/s.exec(String(choice.value)) ?? [];
      this.filter = { column, value };
      return;
    }
    for (const source of [this.main, this.second]) {
      const format = withChoice({ ...source.chosen?.format }, choice);
      source.reformat({ [choice.option]: format[choice.option] });
    }
  }

  /** Brings `data` up to date. It keeps its identity while the files, keys and filter are unchanged. */
  refresh(): void {
    this.build();
    const { data, files, keys, filter } = this;
    // Of two files that are given together, one is read first, and is briefly beside the other's forerunner.
    const isChanging = [this.main, this.second].some(({ trial }) => trial.state === "busy");
    if (data && !isChanging) this.history.remember({ files, keys, filter });
  }

  private build(): void {
    const sources = [this.main, this.second].filter(({ chosen }) => chosen);
    const tables = sources.map(({ reading, table }) => (reading.state === "ready" ? table : undefined));
    const inputs = [tables[0], tables[1], sources.length, this.keys, this.filter];
    if (inputs.every((input, k) => input === this.inputs[k])) return;
    this.inputs = inputs;
    this.data = undefined;
    this.error = undefined;
    const [table, other] = tables;
    if (!table || tables.includes(undefined)) return;

    const { files } = this;
    const { column, value } = this.filter;
    const isThere = tables.some((one) => one?.columns.some(({ name }) => name === column));
    const where = column && value && isThere ? { [column]: value } : undefined;
    try {
      this.data = {
        files,
        where,
        ...(other ? this.joined(table, other, where) : this.alone(table, where)),
      };
    } catch (error) {
      if (!(error instanceof FarrierError)) throw error;
      this.error = error;
    }
  }

  private alone(table: TableFile, where: Data["where"]): Omit<Data, "files"> {
    const kept = where ? filterRows({ table, where }) : table;
    return { table: kept, names: namesOf(table), keys: {}, warnings: table.warnings };
  }

  private joined(table: TableFile, other: TableFile, where: Data["where"]): Omit<Data, "files"> {
    const present = (name: string | undefined, within: Table) => namesOf(within).find((one) => one === name);
    const keys = {
      id: present(this.keys.id, table) ?? table.columns[0].name,
      otherId: present(this.keys.otherId, other) ?? other.columns[0].name,
    };
    const joined = joinTables({ table, other, ...keys, where });
    const [id, ...rest] = namesOf(joined);
    const split = other.columns.length < table.columns.length ? table.columns.length - 1 : 0;
    const names = [id, ...rest.slice(split), ...rest.slice(0, split)];
    const warnings = [...table.warnings, ...other.warnings, ...joined.warnings];
    return { table: joined, names, joined, keys, warnings };
  }
}
