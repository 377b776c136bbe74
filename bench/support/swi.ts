import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import type { Cap, Measured } from './isolated';

const TIMED_GOAL = 'get_time(T0), main(A), get_time(T1), Ms is (T1 - T0) * 1000, format("~6f ~q", [Ms, A])';

/** Undefined if `swipl` is not on PATH. */
export function nativeVersion(): string | undefined {
  return spawnSync('swipl', ['--version'], { encoding: 'utf8' }).stdout?.trim();
}

export async function measureNative(file: string, { seconds }: Cap): Promise<Measured> {
  const options = ['-q', '-f', 'none', '-g', TIMED_GOAL, '-t', 'halt', file];
  const { stdout } = await promisify(execFile)('swipl', options, { timeout: seconds * 1000 });
  const [milliseconds, ...answer] = stdout.split(/\s/);
  return { milliseconds: Number(milliseconds), answer: answer.join('') };
}
