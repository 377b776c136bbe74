// Operators are Tau's. We only cache them, so a change has to be noticed.
import pl, { type TauBuiltIn } from '#tau';
import type { Natives } from '../runtime';
import { crossing } from '../tau-bridge';
import { FLAGS } from './flags';

export const SETTINGS: Natives = {
  'op/3': ({ machine, namespace, runtime }, ...args) => {
    const builtIn = pl.modules.system.rules['op/3'] as TauBuiltIn;
    try {
      return crossing(runtime.thread, 'op', builtIn, namespace)(machine, args);
    } finally {
      // A list of names may be refused half-way.
      runtime.notation.operatorsChanged();
      runtime.noteChange();
    }
  },
  ...FLAGS,
};
