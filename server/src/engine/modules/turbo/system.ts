// The clock, random numbers, bits, and the parts of DOS that a run does not have.
import { UNAVAILABLE_BUILT_INS } from '../../../program/built-ins';
import { randomBelow, randomFraction } from '../../arithmetic/random';
import { expectInteger, indicatorTerm, permissionError } from '../../errors';
import type { Native, Natives } from '../../runtime';
import { atom, integer, Num } from '../../terms/values';
import { defineModule } from '../define-module';
import { CLOCK } from './clock';
import { isFree } from './values';

function bitwise(apply: (x: number, y: number) => number): Native {
  return ({ machine }, x, y, result) =>
    machine.bindings.unify(result, integer(apply(expectInteger(x), expectInteger(y))));
}

const ignoredSwitch: Native = ({ machine }, state) =>
  !isFree(state) || machine.bindings.unify(state, atom('off'));

const REFUSALS: Natives = Object.fromEntries(
  UNAVAILABLE_BUILT_INS.map(({ feature, name, arity }): [string, Native] => [
    `${name}/${arity}`,
    () => {
      throw permissionError('use', feature, indicatorTerm(name, arity));
    },
  ]),
);

export const SYSTEM_MODULE = defineModule('turbo_system', {
  functions: {
    ...REFUSALS,
    ...CLOCK,
    'envsymbol/2': () => false,
    'breakpressed/0': () => false,
    'break/1': ignoredSwitch,
    'snowcheck/1': ignoredSwitch,
    'trace/1': ignoredSwitch,
    'random/1': ({ machine, runtime }, result) =>
      machine.bindings.unify(result, new Num(randomFraction(runtime.thread), true)),
    'random/2': ({ machine, runtime }, bound, result) =>
      machine.bindings.unify(
        result,
        integer(randomBelow(BigInt(Math.max(1, expectInteger(bound))), runtime.thread)),
      ),
    'bitand/3': bitwise((x, y) => x & y),
    'bitor/3': bitwise((x, y) => x | y),
    'bitxor/3': bitwise((x, y) => x ^ y),
    'bitleft/3': bitwise((x, y) => x << y),
    'bitright/3': bitwise((x, y) => x >> y),
    'bitnot/2': ({ machine }, x, result) => machine.bindings.unify(result, integer(~expectInteger(x))),
  },
});
