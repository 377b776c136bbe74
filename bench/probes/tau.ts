// Tau-Prolog as npm ships it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { readJob, report, startClock } from '../support/probe';

const require = createRequire(import.meta.url);
const tau = require('tau-prolog');
require('tau-prolog/modules/lists')(tau);

const { file } = readJob<{ file: string }>();
// Null lifts the limit on inferences.
const session = tau.create(null);
const program = `:- use_module(library(lists)).\n${readFileSync(file, 'utf8')}`;
await new Promise((success, error) => session.consult(program, { file: false, url: false, success, error }));
await new Promise((success, error) => session.query('main(Answer).', { success, error }));

const elapsed = await startClock();
session.answer({
  success: ({ links }: { links: { Answer: { toString(options: object): string } } }) =>
    report({ milliseconds: elapsed(), answer: links.Answer.toString({ session, quoted: true }) }),
  fail: () => report({ milliseconds: elapsed(), failure: 'no solution' }),
  error: (error: object) => report({ milliseconds: elapsed(), failure: String(error) }),
});
