// The flags that change how a program runs are Tau's. The others only hold a value.
import { MAX_INTEGER, MAX_TAGGED_INTEGER, MIN_INTEGER, MIN_TAGGED_INTEGER } from '../arithmetic/functions';
import { domainError, expectAtom, instantiationError, permissionError } from '../errors';
import { tryItems } from '../machine/attempts';
import type { CallContext, Natives } from '../runtime';
import { copyTerm, fromTau } from '../terms/convert';
import { atom, atomName, Cell, integer, list, struct, TRUE, type Value } from '../terms/values';

const FALSE = atom('false');

/** With the values that each can take. */
const TAU_FLAGS = new Map([
  ['double_quotes', ['codes', 'chars', 'atom', 'string']],
  ['occurs_check', ['true', 'false']],
  ['unknown', ['error', 'fail', 'warning']],
]);

const READ_ONLY = new Map<string, Value>([
  ['bounded', FALSE],
  ['dialect', atom('swi')],
  ['integer_rounding_function', atom('toward_zero')],
  ['max_arity', atom('unbounded')],
  ['max_integer', MAX_INTEGER],
  ['min_integer', MIN_INTEGER],
  ['max_tagged_integer', MAX_TAGGED_INTEGER],
  ['min_tagged_integer', MIN_TAGGED_INTEGER],
]);

function initialFlags(): Map<string, Value> {
  return new Map<string, Value>([
    ['answer_write_options', list([struct('quoted', [TRUE])])],
    ['argv', list([])],
    ['char_conversion', FALSE],
    ['debug', FALSE],
    ['encoding', atom('utf8')],
    ['iso', FALSE],
    ['prefer_rationals', FALSE],
    ['stack_limit', integer(2 ** 30)],
    ['verbose', atom('silent')],
  ]);
}

function setFlag({ runtime }: CallContext, flag: Value, value: Value): true {
  const name = expectAtom(flag);
  if (value instanceof Cell) throw instantiationError();
  if (READ_ONLY.has(name)) throw permissionError('modify', 'flag', flag);
  const allowed = TAU_FLAGS.get(name);
  if (allowed) {
    if (!allowed.includes(atomName(value) ?? '')) throw domainError(name, value);
    runtime.tau.flag[name] = value;
    runtime.thread.readFlags();
  } else {
    runtime.state(initialFlags).set(name, copyTerm(value));
  }
  runtime.noteChange();
  return true;
}

function currentFlag({ machine, runtime }: CallContext, flag: Value, value: Value): boolean {
  const wanted = flag instanceof Cell ? undefined : expectAtom(flag);
  const fromSession = Object.entries(runtime.tau.flag).flatMap(([name, held]): [string, Value][] =>
    held && TAU_FLAGS.has(name) ? [[name, fromTau(held)]] : [],
  );
  const flags = [...READ_ONLY, ...fromSession, ...runtime.state(initialFlags)];
  return tryItems(
    machine,
    flags.filter(([name]) => name === (wanted ?? name)),
    ([name, held]) =>
      machine.bindings.unify(flag, atom(name)) && machine.bindings.unify(value, copyTerm(held)),
  );
}

export const FLAGS: Natives = {
  'set_prolog_flag/2': setFlag,
  'current_prolog_flag/2': currentFlag,
};
