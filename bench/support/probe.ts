// A probe's side of `isolated`.
import type { Measured } from './isolated';

// A probe must not outlive a benchmark that is interrupted.
process.on('disconnect', () => process.exit(1));

export function readJob<Job>(): Job {
  return JSON.parse(process.argv[2]);
}

/** Resolves with a function that gives the milliseconds since. */
export async function startClock(): Promise<() => number> {
  await new Promise((resolve) => process.send?.('started', resolve));
  const start = performance.now();
  return () => performance.now() - start;
}

export function report<Result extends Measured>(result: Result): void {
  process.send?.({ ...result, answer: result.answer?.replace(/\s/g, '') });
}
