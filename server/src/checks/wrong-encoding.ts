import type { Program } from '../program/model';
import { REPLACEMENT_CHARACTER } from '../syntax/characters';
import type { Problem } from './problem';

/** Undecoded characters in comments and quotes, which do not keep the program from being read. */
export function wrongEncoding({ text }: Program): Problem[] {
  const start = text.indexOf(REPLACEMENT_CHARACTER);
  if (start < 0) return [];
  const span = { start, end: start + 1 };
  return [{ code: 'wrong-encoding', severity: 'warning', span, message: 'wrong-encoding', arguments: {} }];
}
