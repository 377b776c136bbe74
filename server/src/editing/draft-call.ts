import type { Clause, Declaration, Program } from '../program/model';
import { compound } from '../syntax/build-term';
import { startsLikeVariable } from '../syntax/characters';
import { argumentsOf, EMPTY_LIST, isCallable, LIST_CELL, type Term } from '../syntax/term';
import { operandsOf } from '../syntax/term-parts';
import { writeTerm } from '../syntax/write-term';

/** These domains say nothing about what an argument means. */
const BASIC_DOMAINS = new Set(
  'symbol string char integer real byte word dword short ushort long ulong unsigned'.split(' '),
);

/** A call of a predicate with a different variable in each argument. A grammar rule is called by `phrase`. */
export function draftCall(
  { dialect, operators }: Program,
  clauses: readonly [Clause, ...Clause[]],
  declaration: Declaration | undefined,
): string {
  const [{ head, source }] = clauses;
  const { name, span } = head;
  const isGrammar = operandsOf(source, '-->') !== undefined;
  const arity = argumentsOf(head).length - (isGrammar ? 2 : 0);
  const wanted = Array.from(
    { length: arity },
    (_, index) => declaredName(declaration, index) ?? nameInHeads(clauses, index),
  );
  const variables = distinctNames(isGrammar ? [...wanted, 'List'] : wanted).map((variable): Term => ({
    kind: 'variable',
    name: variable,
    span,
  }));
  const call: Term =
    arity === 0 ? { kind: 'atom', name, span } : compound(name, variables.slice(0, arity), span);
  const goal = isGrammar ? compound('phrase', [call, ...variables.slice(arity)], span) : call;
  return writeTerm<Term>(goal, (term) => term, { dialect, operators, quoted: true, spacious: true });
}

/** A different name for each argument of a predicate, from the heads of its clauses. */
export function argumentNames(clauses: readonly Clause[], arity: number): string[] {
  return distinctNames(Array.from({ length: arity }, (_, index) => nameInHeads(clauses, index)));
}

export function declaredName(declaration: Declaration | undefined, index: number): string | undefined {
  const parameter = declaration?.parameters[index];
  if (!parameter) return undefined;
  const { name, domain } = parameter;
  return name === undefined && BASIC_DOMAINS.has(domain.toLowerCase())
    ? undefined
    : asVariable(name ?? domain);
}

export function nameInHeads(clauses: readonly Clause[], index: number): string | undefined {
  let isList = false;
  for (const { head } of clauses) {
    const argument = argumentsOf(head)[index];
    const name = argument?.kind === 'variable' ? asVariable(argument.name) : undefined;
    if (name) return name;
    isList ||=
      argument !== undefined && isCallable(argument) && [LIST_CELL, EMPTY_LIST].includes(argument.name);
  }
  return isList ? 'List' : undefined;
}

/** Drops leading underscores, which would hide the variable from the answers. */
export function asVariable(word: string): string | undefined {
  const name = word.replace(/^_*(.?)/u, (_, first: string) => first.toUpperCase());
  return startsLikeVariable(name) ? name : undefined;
}

/** Gives letters to the arguments that have no name, and numbers to those that share one. */
function distinctNames(wanted: readonly (string | undefined)[]): string[] {
  const reserved = new Set(wanted);
  const letters = Array.from(wanted.length <= 3 ? 'XYZ' : 'ABCDEFGHIJKLMNOPQRSTUVW').filter(
    (letter) => !reserved.has(letter),
  );
  const lastNumbers = new Map<string, number>();
  return wanted.map((wish) => {
    const base = wish ?? letters.shift() ?? 'X';
    let number = lastNumbers.get(base) ?? 0;
    if (number++ > 0) while (reserved.has(`${base}${number}`)) number++;
    lastNumbers.set(base, number);
    const name = number === 1 ? base : `${base}${number}`;
    reserved.add(name);
    return name;
  });
}
