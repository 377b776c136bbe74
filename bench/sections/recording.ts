// What a record costs the worker and the server.
import { faultIn, measureOurs } from '../support/ours';
import { chosen, type Section } from '../support/section';
import { duration, figure, megabytes, printRow, startTable } from '../support/table';
import { tracedGoals } from '../support/traced-goals';

const TIMES = ['Unrecorded', 'Recorded', 'Ratio'];
const MEMORIES = ['Peak unrecorded', 'Peak of the worker', 'Peak of both', 'Kept by the server'];

export const recording: Section = async (settings) => {
  startTable('Recording', 'Goal', 'Steps', ...TIMES, ...MEMORIES);
  for (const [name, job] of chosen(tracedGoals(settings), settings)) {
    const plain = await measureOurs(job, settings);
    const dropped = await measureOurs({ ...job, record: 'dropped' }, settings);
    const kept = await measureOurs({ ...job, record: 'kept' }, settings);
    const problem = faultIn(plain) ?? faultIn(dropped, plain.answer) ?? faultIn(kept, plain.answer);
    if (problem) {
      printRow(name, problem);
      continue;
    }
    printRow(
      name,
      figure(kept.steps),
      duration(plain.milliseconds),
      duration(kept.milliseconds),
      figure(kept.milliseconds / plain.milliseconds),
      ...[plain.peakBytes, dropped.peakBytes, kept.peakBytes, kept.keptBytes].map(megabytes),
    );
  }
};
