import { builtInIndicators, entryOf } from '../program/built-ins';
import type { Clause, Program } from '../program/model';
import type { ProgramWithLoads } from '../program/read-with-loads';
import type { Language } from '../protocol/basics';
import { isPlainName } from '../syntax/characters';
import { splitIndicator } from '../syntax/term';
import { helpFor } from './built-in-help';
import { draftCall } from './draft-call';
import { codeBlock } from './markdown';

export interface Completion {
  readonly name: string;
  /** `*` for any number of arguments. */
  readonly arity: number | '*';
  readonly isBuiltIn: boolean;
  /** One line: a built-in's meaning, or the start of the comment above a predicate. */
  readonly meaning: string;
  readonly markdown: string;
}

const WORD_AT_END = /[\p{L}\p{M}\p{N}_]*$/u;
/** So much of the text before a place is searched for a word or a comment. */
const LOOK_BEHIND = 2000;

/** The predicates that can be called here, the program's own first. The editor filters them. */
export function completionsAt(
  { program, loaded }: ProgramWithLoads,
  offset: number,
  language: Language,
): Completion[] {
  const word = WORD_AT_END.exec(textBefore(program, offset))?.[0] ?? '';
  if (word !== '' && !isPlainName(word)) return [];

  const offers = new Map<string, Completion>();
  for (const each of [program, ...loaded.files.map((file) => file.program)]) {
    for (const [indicator, [first, ...others]] of each.predicates) {
      // A name that is being typed at the start of a clause is not a predicate yet.
      const isBeingTyped =
        each === program && others.length === 0 && first?.span.start === offset - word.length;
      if (!first || isBeingTyped || offers.has(indicator)) continue;
      const comment = commentAbove(each, first);
      const call = draftCall(each, [first, ...others], undefined);
      const meaning = comment[0]?.replace(/^[%!\s]+/, '') ?? call;
      const markdown = codeBlock([...comment, call].join('\n'));
      offers.set(indicator, { ...partsOf(indicator), isBuiltIn: false, meaning, markdown });
    }
  }
  for (const indicator of builtInIndicators(program.dialect)) {
    const entry = entryOf(indicator, program.dialect);
    if (offers.has(indicator) || !entry) continue;
    const markdown = helpFor(entry, language);
    offers.set(indicator, {
      ...partsOf(indicator),
      isBuiltIn: true,
      meaning: entry.meaning[language],
      markdown,
    });
  }
  return [...offers.values()].filter(({ name }) => isPlainName(name));
}

function textBefore({ text }: Program, offset: number): string {
  return text.slice(Math.max(0, offset - LOOK_BEHIND), offset);
}

function commentAbove(program: Program, { span }: Clause): string[] {
  const lines = textBefore(program, span.start)
    .split('\n')
    .map((line) => line.trim());
  if (lines.pop() !== '') return [];
  return lines.slice(lines.findLastIndex((line) => !line.startsWith('%')) + 1);
}

function partsOf(indicator: string): Pick<Completion, 'name' | 'arity'> {
  const { name, arity } = splitIndicator(indicator);
  return { name, arity: indicator.endsWith('/*') ? '*' : arity };
}
