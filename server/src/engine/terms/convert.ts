// Copies of terms: with fresh variables, with bindings filled in, from Tau's classes, from the source.
import pl, { type TauValue } from '#tau';
import type { Term } from '../../syntax/term';
import { fold, Unfinished } from './fold';
import {
  atom,
  BigInteger,
  Cell,
  character,
  deref,
  integer,
  list,
  Num,
  Struct,
  struct,
  Text,
  turboReal,
  type Value,
} from './values';

function build<Source>(root: Source, convert: (source: Source) => Value | Unfinished<Source, Value>): Value {
  return fold<Source, Value>(root, convert, struct);
}

function cellFor<Key>(cells: Map<Key, Cell>, key: Key): Cell {
  let cell = cells.get(key);
  if (!cell) cells.set(key, (cell = new Cell()));
  return cell;
}

/** The term with its bindings filled in and each unbound variable replaced. Ground parts are shared. */
export function substitute(term: Value, replace: (cell: Cell) => Value): Value {
  return build(term, (source) => {
    const value = deref(source);
    if (value instanceof Cell) return replace(value);
    return value instanceof Struct && !value.ground ? new Unfinished(value.id, value.args) : value;
  });
}

export function copyTerm(term: Value): Value {
  const value = deref(term);
  if (value.ground) return value;
  const cells = new Map<Cell, Cell>();
  return substitute(term, (cell) => cellFor(cells, cell));
}

/** A term that Tau made, in our subclasses. `cells` maps the names of Tau's variables. */
export function fromTau(term: TauValue, cells = new Map<string, Cell>()): Value {
  if (isOurs(term)) return term;
  return build(term, (given) => {
    // Tau's uninstantiation error has its culprit in the place of an atom's name.
    const name: unknown = given instanceof pl.type.Term && given.id;
    const source = typeof name === 'object' ? (name as TauValue) : given;
    if (isOurs(source)) return source;
    if (source instanceof pl.type.Term) return new Unfinished(interned(source.id), source.args);
    if (source instanceof pl.type.Num) return new Num(source.value, source.is_float);
    return source instanceof pl.type.Stream ? source : cellFor(cells, source.id);
  });
}

function isOurs(term: TauValue): term is Cell | Struct | Num | BigInteger | Text {
  return (
    term instanceof Struct ||
    term instanceof Cell ||
    term instanceof Num ||
    term instanceof BigInteger ||
    term instanceof Text
  );
}

export interface SourceOptions {
  /** The value of the flag `double_quotes`. */
  readonly doubleQuotes: string;
  /** In Turbo Prolog a whole real is the integer. */
  readonly wholeRealsAreIntegers: boolean;
}

/** A source term as a run-time term. Named variables are looked up in `variables`, and added to it. */
export function fromSource(term: Term, variables: Map<string, Cell>, options: SourceOptions): Value {
  return build(term, (source) => {
    switch (source.kind) {
      case 'variable':
        return source.name === '_' ? new Cell() : cellFor(variables, source.name);
      case 'atom':
        return atom(interned(source.name));
      case 'integer':
        return integer(source.value);
      case 'float':
        return options.wholeRealsAreIntegers ? turboReal(source.value) : new Num(source.value, true);
      case 'string':
        return fromDoubleQuotes(source.text, options.doubleQuotes);
      case 'character':
        return character(source.text);
      case 'compound':
        return new Unfinished(interned(source.name), source.args);
    }
  });
}

/** JavaScript keeps one copy of each property name, and compares such strings by their address alone. */
function interned(name: string): string {
  return Object.keys({ [name]: true })[0] as string;
}

function fromDoubleQuotes(text: string, flag: string): Value {
  if (flag === 'codes') return list(Array.from(text, (each) => integer(each.codePointAt(0) ?? 0)));
  if (flag === 'chars') return list(Array.from(text, (each) => atom(each)));
  return flag === 'atom' ? atom(text) : new Text(text);
}
