import { builtInIndicators, entryOf } from '../program/built-ins';
import type { Clause, Program } from '../program/model';
import type { ProgramWithLoads } from '../program/read-with-loads';
import type { Dialect, Language } from '../protocol/basics';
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
  for (const [indicator, offer] of builtInOffers(program.dialect, language))
    if (!offers.has(indicator)) offers.set(indicator, offer);
  return [...offers.values()].filter(({ name }) => isPlainName(name));
}

const builtInOffersByKey = new Map<string, Map<string, Completion>>();

/** Writing the help for every built-in is too slow to repeat at each key. */
function builtInOffers(dialect: Dialect, language: Language): ReadonlyMap<string, Completion> {
  const key = `${dialect} ${language}`;
  let offers = builtInOffersByKey.get(key);
  if (offers) return offers;
  builtInOffersByKey.set(key, (offers = new Map<string, Completion>()));
  for (const indicator of builtInIndicators(dialect)) {
    const entry = entryOf(indicator, dialect);
    if (!entry) continue;
    const markdown = helpFor(entry, language);
    offers.set(indicator, {
      ...partsOf(indicator),
      isBuiltIn: true,
      meaning: entry.meaning[language],
      markdown,
    });
  }
  return offers;
}

function textBefore({ text }: Program, offset: number): string {
  return text.slice(Math.max(0, offset - LOOK_BEHIND), offset);
}

function commentAbove(program: Program, { span }: Clause): string[] {
  const text = textBefore(program, span.start);
  let end = text.lastIndexOf('\n');
  if (text.slice(end + 1).trim() !== '') return [];
  const lines: string[] = [];
  while (end > 0) {
    const lineBreak = text.lastIndexOf('\n', end - 1);
    const line = text.slice(lineBreak + 1, end).trim();
    if (!line.startsWith('%')) break;
    lines.push(line);
    end = lineBreak;
  }
  return lines.reverse();
}

function partsOf(indicator: string): Pick<Completion, 'name' | 'arity'> {
  const { name, arity } = splitIndicator(indicator);
  return { name, arity: indicator.endsWith('/*') ? '*' : arity };
}
