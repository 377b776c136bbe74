const PAGE_BITS = 14;
const PAGE_SIZE = 1 << PAGE_BITS;

/** A growing array of integers. It grows by pages, so it is never copied and wastes at most one. */
export class Column {
  length = 0;
  private readonly pages: Int32Array[] = [];

  get(index: number): number {
    return this.pages[index >> PAGE_BITS]?.[index & (PAGE_SIZE - 1)] ?? 0;
  }

  set(index: number, value: number): void {
    (this.pages[index >> PAGE_BITS] ??= new Int32Array(PAGE_SIZE))[index & (PAGE_SIZE - 1)] = value;
  }

  push(value: number): void {
    this.set(this.length++, value);
  }

  append(words: Int32Array): void {
    for (const word of words) this.push(word);
  }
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
