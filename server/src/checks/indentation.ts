/** The blanks from the start of the line to an offset. Undefined if something else stands there. */
export function indentationBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  const isLineStart = start === 0 || text[start - 1] === '\n' || text[start - 1] === '\ufeff';
  return isLineStart ? text.slice(start, offset) : undefined;
}
