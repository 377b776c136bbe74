// A deterministic loop should need no more memory for more turns.
import { faultIn, measureOurs, WORKLOADS } from '../support/ours';
import { scaled, type Section } from '../support/section';
import { duration, figure, megabytes, printRow, startTable } from '../support/table';

export const loop: Section = async (settings) => {
  startTable('A deterministic loop', 'Turns', 'Time', 'Memory');
  for (const turns of [1_000_000, 10_000_000].map((size) => scaled(size, settings))) {
    const result = await measureOurs({ file: WORKLOADS, goal: `loop(${turns}, Answer)` }, settings);
    const problem = faultIn(result, 'done');
    printRow(
      figure(turns),
      ...(problem ? [problem] : [duration(result.milliseconds), megabytes(result.peakBytes)]),
    );
  }
};
