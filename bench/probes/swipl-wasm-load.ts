import SWIPL from 'swipl-wasm';
import { timeLoading } from '../support/loading';

let complaints = 0;
const { FS, prolog } = await SWIPL({ arguments: ['-q'], printErr: () => complaints++ });
let copy = 0;

// Each copy has a file and a module of its own, so that it is loaded and not reloaded.
await timeLoading((text) => {
  const name = `copy${++copy}`;
  FS.writeFile(`/${name}.pl`, text);
  return () => {
    complaints = 0;
    const { success } = prolog.query(`load_files(${name}:'/${name}.pl', [])`).once() as { success?: boolean };
    return success ? complaints : complaints + 1;
  };
});
