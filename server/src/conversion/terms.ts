// Data and arithmetic in standard Prolog.
import { standardFunction } from '../program/turbo-functions';
import { EMPTY_LIST, LIST_CELL, type Compound, type Term } from '../syntax/term';
import { operandsOf } from '../syntax/term-parts';
import { quoteAtom, quoteText, standardFloat } from '../syntax/write-atomic';
import type { Scope } from './context';
import { callText, editsOf, hasLayout, isOperation, isOperatorName, operationText } from './layout';
import { isNumeric } from './signatures';

const MAX_CODE = 0x10ffff;

/**
 * An expression in it is evaluated by a goal that runs first. A character and its code are one value in
 * the dialect and two in standard Prolog, so the `wanted` sort chooses between them.
 */
export function dataText(scope: Scope, term: Term, wanted = scope.sorts.wantedFor(term)): string {
  const { file } = scope;
  switch (term.kind) {
    case 'variable':
      return scope.variable(term.name);
    case 'integer':
      return wanted === 'char' && term.value >= 0 && term.value <= MAX_CODE
        ? quoteText(String.fromCodePoint(Number(term.value)), "'")
        : String(term.value);
    case 'float':
      return Number.isSafeInteger(term.value) ? String(term.value) : standardFloat(term.value);
    case 'character':
      return isNumeric(wanted) ? arithmeticText(scope, term) : quoteText(term.text, "'");
    case 'string':
      return quoteText(term.text, "'");
    case 'atom':
      return atomText(file.names.ofFunctor(term.name, 0));
    case 'compound': {
      if (operandsOf(term, LIST_CELL)) return listText(scope, term);
      if (file.signatures.isExpression(term)) {
        const value = scope.prepare('Value', (target) => evaluation(scope, target, term));
        return wanted === 'char'
          ? scope.prepare('Char', (char) => scope.call('char_code', char, value))
          : value;
      }
      const args = term.args.map((argument) => dataText(scope, argument));
      if (isOperation(term)) return `${quoteAtom(term.name)}(${args.join(', ')})`;
      return callText(file, term, file.names.ofFunctor(term.name, args.length), args);
    }
  }
}

export function atomText(name: string): string {
  return isOperatorName(name) ? quoteText(name, "'") : quoteAtom(name);
}

/** A character in it stands for its code. */
export function arithmeticText(scope: Scope, term: Term): string {
  if (term.kind === 'character')
    return /^[\p{L}\d]$/u.test(term.text) ? `0'${term.text}` : String(term.text.codePointAt(0));
  if (term.kind === 'variable' && scope.sorts.of(term) === 'char')
    return scope.prepare('Code', (code) => scope.call('char_code', dataText(scope, term), code));
  const name = term.kind === 'compound' && standardFunction(term);
  if (!name) return dataText(scope, term);
  const args = term.args.map((argument) => arithmeticText(scope, argument));
  return (isOperation(term) ? operationText : callText)(scope.file, term, name, args);
}

/** The goal that unifies `target` with the value of `expression`. */
export function evaluation(scope: Scope, target: string, expression: Compound): string {
  const text = arithmeticText(scope, expression);
  return scope.sorts.mayBeWholeReal(expression)
    ? scope.call('evaluate', text, target)
    : `${target} is ${text}`;
}

function listText(scope: Scope, list: Term): string {
  const items: Term[] = [];
  let rest = list;
  for (let cell = operandsOf(rest, LIST_CELL); cell; cell = operandsOf(rest, LIST_CELL)) {
    items.push(cell[0]);
    rest = cell[1];
    // A tail that is written as a list, or is a constant, has brackets of its own.
    if (rest.span.end < list.span.end) break;
  }
  const isClosed = rest.kind === 'atom' && rest.name === EMPTY_LIST && rest.span.end >= list.span.end;
  const parts = isClosed ? items : [...items, rest];
  const texts = parts.map((part) => dataText(scope, part));
  if (hasLayout(scope.file, list, parts)) return scope.file.source.splice(list.span, editsOf(parts, texts));
  const tail = isClosed ? '' : `|${texts.pop() ?? ''}`;
  return `[${texts.join(', ')}${tail}]`;
}
