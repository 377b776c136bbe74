import { builtInOf } from '../program/built-ins';
import { callsOf } from '../program/calls';
import type { ProgramWithLoads } from '../program/read-with-loads';
import type { Language, Span } from '../protocol/basics';
import { nameSpanOf } from '../syntax/term-parts';
import { helpFor } from './built-in-help';

export interface Help {
  readonly span: Span;
  readonly markdown: string;
}

/** Describes the built-in that is called at an offset, unless the program's own definition wins. */
export function hoverAt(
  { program, loaded }: ProgramWithLoads,
  offset: number,
  language: Language,
): Help | undefined {
  const programs = [program, ...loaded.files.map((file) => file.program)];
  for (const { term, indicator } of callsOf(program)) {
    const span = nameSpanOf(term);
    if (offset < span.start || offset >= span.end) continue;
    // The goals that a grammar rule is translated to are not in the text. Commas are, but need no help.
    if (
      term.name === ',' ||
      !program.text.slice(span.start, span.end).toLowerCase().includes(term.name.toLowerCase())
    )
      continue;
    const builtIn = builtInOf(indicator, program.dialect);
    const isOwn = !builtIn?.iso && programs.some(({ predicates }) => predicates.has(indicator));
    if (builtIn && !isOwn) return { span, markdown: helpFor(builtIn.entry, language) };
  }
  return undefined;
}
