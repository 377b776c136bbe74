// Reading and checking a long file, against swipl-wasm loading it.
import { isolated, median, type Measured } from '../support/isolated';
import type { LoadingJob } from '../support/loading';
import { chosen, fault, scaled, type Section } from '../support/section';
import { duration, figure, printRow, startTable } from '../support/table';

const LINES = 2000;

const ROWS: Record<string, Omit<LoadingJob, 'lines'>> = {
  cold: { dialect: 'standard', isWarm: false },
  warm: { dialect: 'standard', isWarm: true },
  'turbo-cold': { dialect: 'turbo', isWarm: false },
  'turbo-warm': { dialect: 'turbo', isWarm: true },
};

export const checks: Section = async (settings) => {
  const lines = scaled(LINES, settings);
  startTable(
    `Checking ${figure(lines)} lines`,
    'Start',
    'Prolog Lens',
    'swipl-wasm loads',
    'Ratio',
    'At ten times the lines',
    'Growth',
  );
  for (const [name, row] of chosen(ROWS, settings)) {
    const measure = (probe: string, at: number): Promise<Measured> =>
      median(settings.runs, () => isolated(probe, { ...row, lines: at }, settings));
    const ours = await measure('our-checks', lines);
    const theirs = row.dialect === 'standard' ? await measure('swipl-wasm-load', lines) : undefined;
    const longer = await measure('our-checks', lines * 10);
    const failure = ours.failure ?? longer.failure ?? (theirs?.failure && `swipl-wasm: ${theirs.failure}`);
    if (failure) printRow(name, fault(failure));
    else {
      printRow(
        name,
        duration(ours.milliseconds),
        theirs ? duration(theirs.milliseconds) : '',
        theirs ? figure(ours.milliseconds / theirs.milliseconds) : '',
        duration(longer.milliseconds),
        figure(longer.milliseconds / ours.milliseconds),
      );
    }
  }
};
