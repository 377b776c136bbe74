// A report before it has a format.
import type { RichText } from '../protocol/basics';

export type Block =
  | { readonly kind: 'heading'; readonly level: 1 | 2 | 3; readonly text: RichText }
  /** `label` is set in bold before the text. `depth` is that of a line of the walkthrough. */
  | { readonly kind: 'paragraph'; readonly text: RichText; readonly label?: string; readonly depth?: number }
  | { readonly kind: 'listing'; readonly text: string; readonly language: 'prolog' | 'text' }
  | {
      readonly kind: 'table';
      readonly head: readonly RichText[];
      readonly rows: readonly (readonly RichText[])[];
    };

const CONTROL_PICTURES = 0x2400;

/** For a listing. A control character would be dropped or obeyed, so it is shown by its picture. */
export function printableLines(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, (control) => {
      const code = control.charCodeAt(0);
      return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\uFFFD';
    });
}

/** For text inside a sentence or a cell. */
export function printableLine(text: string): string {
  return printableLines(text).replace(/[\n\u2028\u2029]/g, '↵');
}
