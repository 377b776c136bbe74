const PAGE_BITS = 14;
const PAGE_SIZE = 1 << PAGE_BITS;

type Page = Int8Array | Int16Array | Int32Array;

/**
 * A growing array of 32-bit integers. It grows by pages, so it is never copied whole. A page is only as wide as
 * its values need, and a page of zeros takes no room.
 */
export class Column {
  length = 0;
  private readonly pages: (Page | undefined)[] = [];

  get(index: number): number {
    return this.pages[index >> PAGE_BITS]?.[index & (PAGE_SIZE - 1)] ?? 0;
  }

  set(index: number, value: number): void {
    const number = index >> PAGE_BITS;
    const place = index & (PAGE_SIZE - 1);
    const page = this.pages[number];
    if (page) page[place] = value;
    if ((page?.[place] ?? 0) === value) return;
    const wider = pageFor(value);
    if (page) wider.set(page);
    wider[place] = value;
    this.pages[number] = wider;
  }

  push(value: number): void {
    this.set(this.length++, value);
  }

  /** Takes one word in every `stride`, from `first` on. */
  append(words: Int32Array, first = 0, stride = 1): void {
    for (let index = first; index < words.length; index += stride) this.push(words[index] as number);
  }
}

function pageFor(value: number): Page {
  const size = Math.abs(value);
  return new (size < 2 ** 7 ? Int8Array : size < 2 ** 15 ? Int16Array : Int32Array)(PAGE_SIZE);
}

/** The first index below `length` at which `holds` is true, for a test that stays true from there on. */
export function firstWhere(length: number, holds: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

const WIDE_UNIT = 2 ** 30;

/** A column of counts that may pass 32 bits. */
export class WideColumn {
  private readonly low = new Column();
  private readonly high = new Column();

  get length(): number {
    return this.low.length;
  }

  get(index: number): number {
    return this.high.get(index) * WIDE_UNIT + this.low.get(index);
  }

  push(value: number): void {
    if (value >= WIDE_UNIT) this.high.set(this.length, Math.floor(value / WIDE_UNIT));
    this.low.push(value % WIDE_UNIT);
  }
}
