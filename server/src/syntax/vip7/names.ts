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
