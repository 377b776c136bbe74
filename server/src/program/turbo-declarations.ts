// What the declarations of a Turbo file tell about the file as a whole.
import type { Program } from './model';

/** Turbo Prolog 2 needs no determinism words, and has no FACTS section. */
export function isVisualProlog({ declarations, sections, text }: Program): boolean {
  return (
    declarations.some(({ determinism, dynamic }) => determinism !== undefined && !dynamic) ||
    sections.some(({ header }) => /facts$/i.test(text.slice(header.start, header.end)))
  );
}

/** The indicators of the predicates of its databases, which hold only facts. */
export function factsOf({ declarations }: Pick<Program, 'declarations'>): string[] {
  return declarations.flatMap(({ name, arity, dynamic }) => (dynamic ? `${name}/${arity}` : []));
}
