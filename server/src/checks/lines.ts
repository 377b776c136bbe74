// The lines of a text, as the edits that add or move code need to know them.
const REST_OF_LINE = /[ \t]*(?:%.*)?(?=\r?\n|$)/y;

export function lineBreakOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

/** The blanks from the start of the line to an offset. Undefined if something else stands there. */
export function indentationBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  const isLineStart = start === 0 || text[start - 1] === '\n' || text[start - 1] === '\ufeff';
  return isLineStart ? text.slice(start, offset) : undefined;
}

/** Undefined if more than a `%` comment follows on the line. */
export function restOfLine(text: string, from: number): string | undefined {
  REST_OF_LINE.lastIndex = from;
  return REST_OF_LINE.exec(text)?.[0];
}
