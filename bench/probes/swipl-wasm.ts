import { readFileSync } from 'node:fs';
import SWIPL from 'swipl-wasm';
import { readJob, report, startClock } from '../support/probe';

const { file } = readJob<{ file: string }>();
const { FS, prolog } = await SWIPL({ arguments: ['-q'] });
FS.writeFile('/program.pl', readFileSync(file, 'utf8'));
prolog.query("consult('/program.pl')").once();

const elapsed = await startClock();
const { Text } = prolog.query('main(_Answer), format(atom(Text), "~q", [_Answer])').once() as {
  Text?: string;
};
report({ milliseconds: elapsed(), ...(Text === undefined ? { failure: 'no solution' } : { answer: Text }) });
