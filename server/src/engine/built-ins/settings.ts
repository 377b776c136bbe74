// Operators and flags are Tau's. We only cache them, so a change has to be noticed.
import pl, { type TauBuiltIn } from '#tau';
import type { Native, Natives, Runtime } from '../runtime';
import { crossing } from '../tau-bridge';

function observed(name: string, update: (runtime: Runtime) => void): Native {
  return ({ machine, namespace, runtime }, ...args) => {
    const builtIn = pl.modules.system.rules[`${name}/${args.length}`] as TauBuiltIn;
    const succeeded = crossing(runtime.thread, name, builtIn, namespace)(machine, args);
    update(runtime);
    runtime.noteChange();
    return succeeded;
  };
}

export const SETTINGS: Natives = {
  'op/3': observed('op', ({ notation }) => notation.operatorsChanged()),
  'set_prolog_flag/2': observed('set_prolog_flag', ({ thread }) => thread.readFlags()),
};
