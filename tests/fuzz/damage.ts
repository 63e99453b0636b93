// Valid files, with a few things done to them. A file is text with one character for each byte.
import fc from "fast-check";

export const textOf = (bytes: Uint8Array): string => Buffer.from(bytes).toString("latin1");
export const bytesOf = (text: string) => new Uint8Array(Buffer.from(text, "latin1"));

const numbers = "0 -1 1 2 0.5 1e-320 1e308 1e999 65536 2147483648 99999999999999999999".split(" ");
const words = [
  ...numbers,
  ..."1,5 NA NaN Inf null true".split(" "),
  ..."__proto__ constructor # ## ! . % ( = A T X chr1 XFD1048576 A1:XFD1048576 [] {} &#0;".split(" "),
  ...["", " ", "\t", "\n", "\r", ",", ";", '"', "<", "\0", "\xff", "\xef\xbb\xbf", "9".repeat(400)],
];
const word = fc.constantFrom(...words);
// `fc.nat` favours small numbers, which would leave the ends of files alone.
const place = fc.noBias(fc.nat(1_000_000));
const length = fc.integer({ min: 1, max: 40 });

type Edit = (text: string) => string;

const spliced =
  (place: number, length: number, replace: (old: string) => string): Edit =>
  (text) => {
    const start = place % (text.length + 1);
    return text.slice(0, start) + replace(text.slice(start, start + length)) + text.slice(start + length);
  };

const atMatch =
  (pattern: RegExp, place: number, replace: (old: string) => string): Edit =>
  (text) => {
    const matches = [...text.matchAll(pattern)];
    const match = matches[place % matches.length];
    return match ? spliced(match.index, match[0].length, replace)(text) : text;
  };

const [aWord, aNumber, aLineOrTag] = [/[\w.+-]+/g, /-?\d[\d.]*/g, /<[^<>]*>|.*\n/g];

const edit = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(place, fc.constantFrom(...numbers))
      .map(([at, number]) => atMatch(aNumber, at, () => number)),
  },
  { weight: 4, arbitrary: fc.tuple(place, word).map(([at, word]) => atMatch(aWord, at, () => word)) },
  fc.tuple(place, word).map(([at, word]) => spliced(at, 0, () => word)),
  fc.tuple(place, fc.nat(255)).map(([at, byte]) => spliced(at, 1, () => String.fromCharCode(byte))),
  fc.tuple(place, length).map(([at, length]) => spliced(at, length, () => "")),
  place.map((at) => spliced(at, Number.POSITIVE_INFINITY, () => "")),
  fc
    .tuple(place, length, fc.constantFrom(2, 50, 2000))
    .map(([at, length, times]) => spliced(at, length, (old) => old.repeat(times))),
  fc.tuple(place, fc.nat(3)).map(([at, times]) => atMatch(aLineOrTag, at, (old) => old.repeat(times))),
  fc.tuple(place, word).map(
    ([at, word]): Edit =>
      (text) => {
        const found = text.match(aWord) ?? [];
        return text.replace(aWord, (old) => (old === found[at % found.length] ? word : old));
      },
  ),
);

export const damaged = (...files: string[]): fc.Arbitrary<string> =>
  fc
    .tuple(fc.constantFrom(...files), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([file, edits]) => edits.reduce((text, change) => change(text), file));

/** The same files, of which one is damaged. */
export const oneDamaged = (files: Record<string, string>): fc.Arbitrary<Record<string, string>> =>
  fc.oneof(
    ...Object.entries(files).map(([name, text]) => damaged(text).map((text) => ({ ...files, [name]: text }))),
  );
