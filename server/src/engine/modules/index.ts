import pl, { type TauModule } from '#tau';
import { CONTROL_MODULE } from './control';
import { FILES_MODULE } from './files';
import { GRAMMAR_MODULE } from './grammar';
import { LIBRARY_MODULES } from './library';
import { TEXT_MODULES } from './text';

export const OUR_MODULES: readonly TauModule[] = [
  CONTROL_MODULE,
  GRAMMAR_MODULE,
  FILES_MODULE,
  ...TEXT_MODULES,
  ...LIBRARY_MODULES,
];

/** Ours first, so that they can replace what Tau gets wrong. */
export const LIBRARIES = [...OUR_MODULES, pl.modules.system, pl.modules.lists, pl.modules.random];
