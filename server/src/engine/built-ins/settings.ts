// Operators are Tau's. We only cache them, so a change has to be noticed.
import pl, { type TauBuiltIn } from '#tau';
import { unqualified } from '../machine/call-goal';
import type { Natives } from '../runtime';
import { crossing } from '../tau-bridge';
import { FLAGS } from './flags';

export const SETTINGS: Natives = {
  'op/3': ({ machine, namespace, runtime }, priority, type, names) => {
    const builtIn = pl.modules.system.rules['op/3'] as TauBuiltIn;
    try {
      // Operators hold in every module, so `user:name` is just the name.
      return crossing(
        runtime.thread,
        'op',
        builtIn,
        namespace,
      )(machine, [priority, type, unqualified(names, namespace).term]);
    } finally {
      // A list of names may be refused half-way.
      runtime.notation.operatorsChanged();
      runtime.noteChange();
    }
  },
  ...FLAGS,
};
