// The files that a dataset has held, with how they were joined and filtered, so that a user can go back to any.
import { type ChosenFile, sameFiles } from "./source.js";

export interface JoinKeys {
  id?: string;
  otherId?: string;
}

/** Takes effect once it has both a column and a value. */
export interface RowFilter {
  column?: string;
  value?: string;
}

export interface Arrangement {
  files: ChosenFile[];
  keys: JoinKeys;
  filter: RowFilter;
}

export const namesOfFiles = (files: readonly ChosenFile[]): string =>
  files.map(({ file }) => file.name).join(" and ");

export class History {
  /** In the order in which they were first used. */
  private readonly visited: Arrangement[] = [];

  remember(arrangement: Arrangement): void {
    const place = this.visited.findIndex(({ files }) => sameFiles(files, arrangement.files));
    this.visited[place < 0 ? this.visited.length : place] = arrangement;
  }

  /** All but that of the `present` files, the latest first. Files of one name, such as pasted cells, are numbered. */
  besides(present: readonly ChosenFile[]): (Arrangement & { name: string })[] {
    // A file that was then joined needs no place of its own: removing the second file leads back to it.
    const isJoinedLater = ({ files }: Arrangement): boolean =>
      files.length === 1 &&
      this.visited.some((other) => other.files[1] && other.files[0].file === files[0].file);
    const places = this.visited.filter((arrangement) => !isJoinedLater(arrangement));
    return places
      .map((arrangement) => {
        const name = namesOfFiles(arrangement.files);
        const namesakes = places.filter(({ files }) => namesOfFiles(files) === name);
        const version = namesakes.length > 1 ? ` (version ${namesakes.indexOf(arrangement) + 1})` : "";
        return { ...arrangement, name: name + version };
      })
      .filter(({ files }) => !sameFiles(files, present))
      .reverse();
  }
}
