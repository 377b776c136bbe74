import type { Evaluation } from '../protocol/debugging';
import type { DebuggedRun } from './debugged-run';
import type { SideGoal } from './side-goal';
import { answerText, conclusionOf, type Say } from './wording';

const SIDE_SECONDS = 5;

/** Tries a watch, a condition or a line of the console. There is no `side` if a value was too large to write. */
export async function evaluate(
  side: SideGoal | undefined,
  debugged: DebuggedRun,
  say: Say,
): Promise<Evaluation & { holds?: boolean }> {
  if (!side) return { problem: say.text('tooLarge') };
  const asked = { goal: side.text, solutions: 1, maxRecordedSteps: 0, seconds: SIDE_SECONDS };
  const tried = await debugged.sideQueries.ask(asked);
  if (!tried) return { problem: say.text('noValues') };
  const [solution] = tried.solutions;
  if (!solution && tried.status !== 'finished') return { problem: conclusionOf(tried, say) };
  const found = solution?.filter(({ name }) => !side.given.includes(name) && !name.startsWith('_'));
  return { value: answerText(debugged.run, found), reference: 0, holds: found !== undefined };
}
