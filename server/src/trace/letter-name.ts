/** A, B, … Z, A1, B1, …: for variables that have no name in the source. */
export function letterName(index: number): string {
  const round = Math.floor(index / 26);
  return String.fromCharCode(65 + (index % 26)) + (round > 0 ? String(round) : '');
}
