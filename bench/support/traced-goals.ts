import { fileURLToPath } from 'node:url';
import { WORKLOADS } from './ours';
import { scaled, type Settings } from './section';

const QUEENS = fileURLToPath(new URL('../programs/queens.pl', import.meta.url));

/** Goals of about 1,000,000 steps each. */
export function tracedGoals(settings: Settings): Record<string, { file: string; goal: string }> {
  const queens = 'queens([1, 2, 3, 4, 5, 6], Rows)';
  return {
    recursion: { file: WORKLOADS, goal: `depth(${scaled(250_000, settings)}, Answer)` },
    list: { file: WORKLOADS, goal: `list(${scaled(166_666, settings)}, Answer)` },
    queens: {
      file: QUEENS,
      goal: `findall(Rows, (between(1, ${scaled(38, settings)}, _), ${queens}), [Answer|_])`,
    },
  };
}
