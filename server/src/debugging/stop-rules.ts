// What stops a move before its goal: a solution, a pause, an uncaught error or a breakpoint.
import type { DebugStop } from '../protocol/debugging';
import { QUERY_EVENT } from '../trace/events';
import type { Trace } from '../trace/trace';
import { Breakpoints } from './breakpoints';
import type { DebuggedRun } from './debugged-run';
import { evaluate } from './evaluate';
import { framesAt } from './ports';
import { sideGoal } from './side-goal';
import type { Say } from './wording';

export type Cause = Pick<DebugStop, 'reason' | 'note' | 'breakpointIds'>;

export class StopRules {
  readonly breakpoints = new Breakpoints();
  stopsOnErrors = true;

  constructor(
    private readonly debugged: DebuggedRun,
    private readonly say: Say,
    private readonly releaseWrites: () => Promise<void>,
  ) {}

  /** Spares most events the wait for `causeAt`. */
  mayStop({ record }: Trace, index: number): boolean {
    const { kind } = record.event(index);
    return (
      this.debugged.isPausing ||
      kind === 'solution' ||
      kind === 'throw' ||
      this.breakpoints.at(record, index).length > 0
    );
  }

  async causeAt(trace: Trace, index: number): Promise<Cause | undefined> {
    const { debugged, say } = this;
    const { record } = trace;
    const { kind } = record.event(index);
    if (kind === 'solution') return { reason: kind };
    if (debugged.isPausing) return { reason: 'pause' };
    if (kind === 'throw') {
      // The run's end is not known while a write is held back.
      await this.releaseWrites();
      return this.stopsOnErrors && this.isUncaught(trace, index) ? { reason: 'error' } : undefined;
    }
    for (const { id, condition } of this.breakpoints.at(record, index)) {
      const hit = { reason: 'breakpoint', breakpointIds: [id] } as const;
      if (!condition?.trim()) return hit;
      const [frame] = framesAt(record, index);
      const side = sideGoal(trace, index, frame?.rule ?? QUERY_EVENT, condition);
      const result = await evaluate(side, debugged, say);
      if ('problem' in result) return { ...hit, note: say.text('badCondition', { problem: result.problem }) };
      if (result.holds) return hit;
    }
    return undefined;
  }

  private isUncaught({ record }: Trace, index: number): boolean {
    if (this.debugged.run.end?.kind !== 'error' || record.isFull) return false;
    for (let later = index + 1; later < record.eventCount; later++) {
      if (['throw', 'catch'].includes(record.event(later).kind)) return false;
    }
    return true;
  }
}
