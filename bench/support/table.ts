export function printRow(...cells: string[]): void {
  console.log(`| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`);
}

/** Rows follow one at a time, as they are measured. */
export function startTable(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map((_, index) => (index === 0 ? '---' : '---:')));
}

/** Three significant digits, but every digit before the point. */
export function figure(value: number): string {
  return value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${figure(milliseconds)} ms` : `${figure(milliseconds / 1000)} s`;
}

export function megabytes(bytes: number): string {
  return `${figure(Math.round(bytes / 1e6))} MB`;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
