// A string for each cell of a large table would take several times the memory of the file. So the arrays that
// programs see are made only when asked for, and the library itself reads one item at a time.

/** Items by index, which need not be stored. */
export interface List<Item> {
  length: number;
  item(index: number): Item;
}

export function toArray<Item>({ length, item }: List<Item>): Item[] {
  const items = new Array<Item>(length);
  for (let i = 0; i < length; i++) items[i] = item(i);
  return items;
}

interface Slot {
  list: List<unknown>;
  make(list: List<unknown>): ArrayLike<unknown>;
  /** Once this exists it is the truth, since a program may have changed it. */
  array?: ArrayLike<unknown>;
}

/** All owners share the accessors, which keeps a table of 100,000 columns cheap. */
function lazyProperty() {
  const slot = Symbol("lazy");
  const descriptor = {
    enumerable: true,
    configurable: true,
    get(this: Record<symbol, Slot>) {
      const own = this[slot];
      own.array ??= own.make(own.list);
      return own.array;
    },
    set(this: Record<symbol, Slot>, array: ArrayLike<unknown>) {
      this[slot].array = array;
    },
  };
  return { slot, descriptor };
}

const properties = { cells: lazyProperty(), values: lazyProperty(), rows: lazyProperty() };
type Key = keyof typeof properties;

/** Gives `owner` an array that is made from `list` on first use, and otherwise behaves as a plain property. */
export function withList<Owner extends object, Name extends Key, Item, Items extends ArrayLike<Item>>(
  owner: Owner,
  name: Name,
  list: List<Item>,
  make: (list: List<Item>) => Items,
): Owner & Record<Name, Items> {
  const { slot, descriptor } = properties[name];
  Object.defineProperty(owner, slot, { value: { list, make, array: undefined } });
  return Object.defineProperty(owner, name, descriptor) as Owner & Record<Name, Items>;
}

/** Reads any such property, lazy or plain, without making its array. */
export function listOf<Name extends Key, Item>(owner: Record<Name, ArrayLike<Item>>, name: Name): List<Item> {
  const own = (owner as Record<symbol, Slot | undefined>)[properties[name].slot];
  if (own && !own.array) return own.list as List<Item>;
  const items = owner[name];
  return { length: items.length, item: (index) => items[index] };
}
