// The predicates that the members of classes become. Whatever has a value gives it in one more argument.
import { LIBRARY_FUNCTIONS } from './library';

export const MAIN_CLASS = 'main';
/** Ends the name of a function, which may share its name and arity with a predicate. */
export const FUNCTION_MARK = '()';
/** Ends the name of a constant or a fact variable. */
export const VALUE_MARK = '=';

/** The members of `main` keep their plain names. */
export function memberName(className: string, name: string): string {
  return className === MAIN_CLASS ? name : `${className}::${name}`;
}

/** The name is that of a function, a constant or a fact variable of the program. */
export function isMarked(name: string): boolean {
  return /^\p{L}/u.test(name) && (name.endsWith(FUNCTION_MARK) || name.endsWith(VALUE_MARK));
}

export function hasResult(name: string): boolean {
  return isMarked(name) || LIBRARY_FUNCTIONS.has(name);
}

/** The name of the variable that holds the value of an expression. No program can write it. */
export function expressionName(text: string): string {
  return `‹${text}›`;
}

export function isExpressionName(name: string): boolean {
  return /^_?‹/.test(name);
}

/** The name of a constant or a fact variable without its mark; undefined for any other predicate. */
export function valueName(name: string): string | undefined {
  return isMarked(name) && name.endsWith(VALUE_MARK) ? name.slice(0, -VALUE_MARK.length) : undefined;
}

/** A constant or a fact variable has no arity to show. */
export function shownIndicator(name: string, arity: number): string {
  return valueName(name) ?? `${name}/${arity}`;
}

/** Drops the `_` that keeps the value of an expression out of a query's answers. */
export function shownVariable(name: string): string {
  return isExpressionName(name) ? name.replace(/^_/, '') : name;
}
