// Between two slices: keeps the trail of a long search short, and the search within its depth limit.
import { inForce } from '../limits';
import type { Bindings } from './bindings';

/** A shorter trail is not worth tidying. */
const UNTIDY_TRAIL = 10_000;

/** A frame, as far as it matters here. */
interface Caller {
  readonly depth: number;
  readonly scope: number;
  readonly stepEnd: object | null;
  readonly parent: Caller;
}

export class Upkeep {
  private tidiedTrail = 0;
  /** The frames and choices that served only the walkthrough when they were last counted. */
  private bookkeeping = 0;

  tidyTrail(bindings: Bindings, choices: Parameters<Bindings['tidy']>[0]): void {
    const { trail, trailsAll } = bindings;
    this.tidiedTrail = Math.min(this.tidiedTrail, trail.length);
    if (trailsAll || trail.length <= 2 * this.tidiedTrail + choices.length + UNTIDY_TRAIL) return;
    bindings.tidy(choices);
    this.tidiedTrail = trail.length;
  }

  /** Frames and choices that serve only the walkthrough must not count against the program. */
  isTooDeep(newest: Caller, choices: readonly { readonly isGhost: boolean }[]): boolean {
    const depth = newest.depth + choices.length;
    this.bookkeeping = Math.min(this.bookkeeping, depth);
    if (depth - this.bookkeeping <= inForce.depth) return false;
    this.bookkeeping = choices.filter(({ isGhost }) => isGhost).length;
    for (let frame = newest; frame.depth > 0; frame = frame.parent) {
      if (frame.stepEnd !== null || frame.scope !== frame.parent.scope) this.bookkeeping++;
    }
    return depth - this.bookkeeping > inForce.depth;
  }
}
