// Explains the outcome of a run.
import { summarise } from '../narration/summary';
import type { Language } from '../protocol/basics';
import type { Reason } from '../protocol/why';
import type { Run } from './run';
import type { SideQueries } from './side-queries';

/** The most useful reason comes first. */
export function explain(run: Run, _sideQueries: SideQueries, language: Language): Promise<Reason[]> {
  const { conclusion } = summarise(run, language);
  return Promise.resolve(conclusion ? [conclusion] : []);
}
