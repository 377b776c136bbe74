// Terms and recursions far deeper than JavaScript's stack.
import { faultIn, measureOurs, WORKLOADS } from '../support/ours';
import { chosen, scaled, type Section } from '../support/section';
import { duration, figure, megabytes, printRow, startTable } from '../support/table';

export const large: Section = async (settings) => {
  const size = scaled(1_000_000, settings);
  const textLength = JSON.stringify(Array.from({ length: size }, (_, index) => index + 1)).length;
  const answers = {
    depth: size,
    written: textLength,
    read_back: size,
    compared: 'equal',
    copied: size,
    sorted: 1,
  };
  startTable(`A recursion or a list of ${figure(size)}`, 'Goal', 'Time', 'Memory');
  for (const [name, expected] of chosen(answers, settings)) {
    const result = await measureOurs({ file: WORKLOADS, goal: `${name}(${size}, Answer)` }, settings);
    const problem = faultIn(result, String(expected));
    printRow(name, ...(problem ? [problem] : [duration(result.milliseconds), megabytes(result.peakBytes)]));
  }
};
