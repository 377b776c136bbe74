// The tree is set in a monospaced font, so its text is measured by counting, the same in every viewer.
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 15;
const COLUMN_WIDTH = 0.61 * FONT_SIZE;

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

function columnsOf(text: string): number {
  return Array.from(text).reduce((columns, character) => columns + (WIDE.test(character) ? 2 : 1), 0);
}

export function widthOf(lines: readonly string[]): number {
  return Math.ceil(Math.max(0, ...lines.map(columnsOf)) * COLUMN_WIDTH);
}

/** Breaks at spaces where it can. What does not fit in `most` lines gives way to an ellipsis. */
export function wrap(text: string, columns: number, most: number): string[] {
  const pieces = new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S.{0,${columns - 1}}`, 'gmu');
  const lines: string[] = text.match(pieces) ?? [];
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]} …`] : lines;
}
