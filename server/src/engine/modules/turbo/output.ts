import type { Runtime } from '../../runtime';
import { put } from '../../streams';
import { atom } from '../../terms/values';
import { defineModule } from '../define-module';
import { formatted } from './format';
import { expectString, written } from './values';

const print = ({ tau }: Runtime, text: string): true => put(tau, tau.current_output, text);

export const OUTPUT_MODULE = defineModule('turbo_output', {
  functions: {
    'write/*': ({ runtime }, ...terms) =>
      print(runtime, terms.map((term) => written(runtime, term)).join('')),
    'writef/*': ({ runtime }, ...args) => print(runtime, formatted(runtime, args)),
    'format/*': ({ machine, runtime }, result, ...args) => {
      const text = formatted(runtime, args);
      return machine.bindings.unify(result, atom(text));
    },
    'display/1': ({ runtime }, text) => print(runtime, `${expectString(text)}\n`),
  },
});
