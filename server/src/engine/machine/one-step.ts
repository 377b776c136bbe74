// A call of a built-in or library predicate is one step of the walkthrough, whatever it does inside.
import { NO_EVENT } from '../../trace/events';
import type { Value } from '../terms/values';
import type { Account } from './cost-counters';
import { proceed, type Machine } from './machine';

/** Records the call, and arranges for its success or failure to be recorded. Call it just before the work. */
export function beginStep(
  machine: Machine,
  account: Account,
  args: readonly Value[],
  name = account.name,
): void {
  const { tally } = machine;
  if (!tally) return;
  const counter = tally.counterOf(account);
  counter.calls++;
  const isTabled = account.kind === 'tabled';
  const call = machine.recorder?.builtIn(machine.frame.scope, machine.site, name, args, isTabled) ?? NO_EVENT;
  let answers = 0;
  const failure = machine.pushChoice(() => {
    if (answers > 0) return false;
    machine.recorder?.failed(call);
    tally.countOutcome(counter, false);
    return false;
  });
  failure.isGhost = true;
  const height = machine.choices.length;
  const frame = machine.enter(() => {
    if (++answers > 1) counter.backtracks++;
    machine.recorder?.succeeded(call, answers);
    tally.countOutcome(counter, true);
    proceed(machine);
    if (machine.choices.length === height) machine.dropChoice();
    // The walkthrough says that the search can come back to this call, not where inside it.
    else if (machine.recorder) markAlternative(machine, call);
    return true;
  });
  frame.scope = call;
  frame.stepEnd = machine.next;
}

function markAlternative(machine: Machine, call: number): void {
  const newest = machine.choices.findLast((choice) => !choice.isGhost || choice.about >= 0);
  if (newest && newest.about < 0 && newest.frame.scope === call) newest.about = call;
}
