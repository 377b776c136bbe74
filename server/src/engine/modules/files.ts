import pl, { type TauBuiltIn } from '#tau';
import { expectList } from '../errors';
import { pathOf } from '../file-names';
import { expectFile } from '../files';
import { crossing } from '../tau-bridge';
import { list, Struct, type Value } from '../terms/values';
import { defineModule } from './define-module';

/** Options of SWI-Prolog's that Tau refuses. They change nothing here, where a file is always text. */
const IGNORED_OPTIONS = new Set(['encoding', 'bom', 'buffer', 'lock', 'create', 'newline', 'close_on_abort']);

const isKept = (option: Value): boolean => !(option instanceof Struct && IGNORED_OPTIONS.has(option.id));

export const FILES_MODULE = defineModule('files', {
  functions: {
    'open/4': ({ machine, namespace, runtime }, path, mode, stream, options) => {
      const open = crossing(
        runtime.thread,
        'open',
        pl.modules.system.rules['open/4'] as TauBuiltIn,
        namespace,
      );
      return open(machine, [path, mode, stream, list(expectList(options).filter(isKept))]);
    },
    'exists_file/1': ({ runtime }, name) =>
      'file' in runtime.files.request({ action: 'exists', path: pathOf(name) }),
    'delete_file/1': ({ runtime }, name) => {
      expectFile(runtime.files.request({ action: 'remove', path: pathOf(name) }), name);
      return true;
    },
  },
});
