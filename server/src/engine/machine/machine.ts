// The stepping loop: the goals still to prove, the alternatives still to try, and the way of a thrown ball.
import type { Term } from '../../syntax/term';
import { NO_EVENT } from '../../trace/events';
import { PrologError, withContext } from '../errors';
import { limitBehind } from '../limits';
import type { Recorder } from '../recording/recorder';
import { copyTerm, fromTau } from '../terms/convert';
import { nextSerial } from '../terms/values';
import { Bindings } from './bindings';
import { ERRORS } from './cost-counters';
import type { Interruption, Thrown } from './interruption';
import type { Slots } from './patterns';
import type { Tally } from './tally';
import { Upkeep } from './upkeep';

/** A power of two. */
const MAX_CHAIN = 32;
/** One instruction can copy a huge term, so a slice also ends by the clock, which is read every so many rounds. */
const SLICE_MILLISECONDS = 100;
const ROUNDS_PER_LOOK = 64;
const WITHOUT_SLOTS: Slots = [];

/** Does a little work and sets `machine.next`, or returns false to make the search go back. */
export type Instruction = (machine: Machine) => boolean;

/** The goal as it stands in the source; undefined in a library or an asserted clause. */
export type Site = Term | undefined;

/** One use of a clause body, and what follows when it is proved. */
export class Frame {
  readonly parent: Frame;
  readonly depth: number;
  /** The event of the rule or built-in inside which its goals are proved. */
  scope: number;
  /** Records a built-in's success, which comes before the goals that its bindings wake. */
  stepEnd: Instruction | null = null;
  /** Takes a ball that is thrown below this frame. */
  handler: ((thrown: Thrown) => void) | null = null;

  constructor(
    readonly slots: Slots,
    readonly next: Instruction,
    parent: Frame | null,
    /** The number of choices that a cut leaves. */
    readonly cutBarrier: number,
    /** The nearest goal in the source, which an error in a library is blamed on. */
    readonly site: Site,
    /** The time that a cut takes the `Tally` back to. */
    readonly deferred: number,
  ) {
    this.parent = parent ?? this;
    this.depth = parent ? parent.depth + 1 : 0;
    this.scope = parent ? parent.scope : 0;
  }
}

/** A state to go back to, and what to try there. */
export class Choice {
  /** The event that this choice is an alternative to, if the walkthrough shows one. */
  about = NO_EVENT;
  untriedClauses = 0;
  latestMatch = NO_EVENT;
  /** It can only fail, and exists so that the record can show that. */
  isGhost = false;
  /** Schedules work for when a cut or an error removes this choice. */
  onDiscard: (() => void) | null = null;

  readonly next: Instruction;
  readonly frame: Frame;
  readonly site: Site;
  /** See `Tally`. */
  readonly deferred: number;

  constructor(
    machine: Machine,
    /** Called as a method of the choice. */
    public resume: Instruction,
    public trailHeight: number,
    readonly serial: number,
  ) {
    this.next = machine.next;
    this.frame = machine.frame;
    this.site = machine.site;
    this.deferred = machine.deferred;
  }

  /** Takes away its alternative without disturbing the choices above it. */
  retire(): void {
    this.resume = fail;
    this.isGhost = true;
    this.onDiscard = null;
  }
}

export const fail: Instruction = () => false;

/** Leaves the current frame. */
export const proceed: Instruction = (machine) => {
  machine.next = machine.frame.next;
  machine.frame = machine.frame.parent;
  return true;
};

const backtrack: Instruction = (machine) => {
  const choice = machine.choices.pop();
  machine.tally?.goBackTo(choice?.deferred ?? 0);
  if (!choice) return machine.interrupt({ kind: 'exhausted' });
  machine.undoTo(choice);
  machine.resetBoundary();
  machine.next = choice.next;
  machine.frame = choice.frame;
  machine.site = choice.site;
  return choice.resume(machine);
};

export class Machine {
  readonly bindings = new Bindings();
  readonly choices: Choice[] = [];
  next: Instruction = fail;
  frame = new Frame([], fail, null, 0, undefined, 0);
  site: Site;
  /** The indicator of the built-in that is running, for its error terms. */
  context = 'call/1';
  recorder: Recorder | null = null;
  tally: Tally | null = null;
  /** The instructions that are left in this slice. */
  private budget = 0;
  private readonly upkeep = new Upkeep();
  private interruption: Interruption | null = null;

  /** Runs until something happens, `budget` instructions are done or time is up. Running again goes on from there. */
  run(budget: number): Interruption {
    let interruption: Interruption | null = null;
    let rounds = 0;
    const deadline = Date.now() + SLICE_MILLISECONDS;
    try {
      for (this.budget = budget; this.budget > 0 && !this.interruption; this.budget--) {
        if (++rounds % ROUNDS_PER_LOOK === 0 && Date.now() > deadline) break;
        if (!this.next(this)) this.next = backtrack;
        else if (this.bindings.woken.length > 0 && this.next !== this.frame.stepEnd) this.wake();
      }
      interruption = this.interruption;
    } catch (error) {
      if (error instanceof PrologError) this.next = () => this.raise(error);
      else interruption = { kind: 'limit', limit: limitBehind(error) };
    }
    this.interruption = null;
    return interruption ?? this.endSlice();
  }

  /** Makes the instruction that is under way the last of its slice. */
  shortenSlice(): void {
    this.budget = 1;
  }

  get deferred(): number {
    return this.tally === null ? 0 : this.tally.deferred.time;
  }

  /** Whether the next instruction may be called directly. That is faster than the loop, but it fills the stack. */
  mayChain(): boolean {
    return (--this.budget & (MAX_CHAIN - 1)) !== 0 && this.bindings.woken.length === 0;
  }

  goOn(next: Instruction): boolean {
    if (this.mayChain()) return next(this);
    this.next = next;
    return true;
  }

  /** Makes `run` return after this instruction. */
  interrupt(interruption: Interruption): true {
    this.interruption = interruption;
    return true;
  }

  record(recorder: Recorder | null): void {
    this.recorder = recorder;
    this.bindings.trailsAll = recorder !== null;
  }

  /** Runs `first` in a new frame. When it leaves the frame, the search goes on as it would have now. */
  enter(first: Instruction, slots = WITHOUT_SLOTS): Frame {
    this.frame = new Frame(slots, this.next, this.frame, this.choices.length, this.site, this.deferred);
    this.next = first;
    return this.frame;
  }

  /** On coming back, `resume` runs with the present continuation. */
  pushChoice(resume: Instruction): Choice {
    return this.push(new Choice(this, resume, this.bindings.trail.length, nextSerial()));
  }

  push(choice: Choice): Choice {
    if (this.recorder) choice.latestMatch = this.recorder.latestMatch;
    this.choices.push(choice);
    this.bindings.boundary = choice.serial;
    return choice;
  }

  /** Call it with the continuation already set, since a removed choice may put clean-up in front of it. */
  cutTo(height: number, deferred?: number): void {
    const { choices, tally } = this;
    if (tally) tally.cutTo(deferred ?? choices[height]?.deferred ?? tally.deferred.time);
    if (choices.length <= height) return;
    for (let index = height; index < choices.length; index++) (choices[index] as Choice).onDiscard?.();
    while (choices.length > height) choices.pop();
    this.resetBoundary();
  }

  /** Removes the newest choice, which has served its purpose. Unlike a cut, it leaves what came after it. */
  dropChoice(): void {
    this.cutTo(this.choices.length - 1, this.deferred);
  }

  /** Undoes the bindings made since the choice. */
  undoTo({ trailHeight, latestMatch }: Choice): void {
    const { bindings } = this;
    bindings.undoTo(trailHeight);
    if (bindings.woken.length > 0) bindings.woken.length = 0;
    if (this.recorder) this.recorder.latestMatch = latestMatch;
  }

  resetBoundary(): void {
    const { choices } = this;
    this.bindings.boundary = choices.length > 0 ? (choices[choices.length - 1] as Choice).serial : 0;
  }

  /** Hands the ball to the nearest `catch/3` that is still running. */
  unwind(thrown: Thrown): void {
    let { frame } = this;
    while (!frame.handler && frame.depth > 0) frame = frame.parent;
    if (frame.handler) {
      frame.handler(thrown);
    } else {
      const { haltCode: code } = thrown;
      this.next = () =>
        this.interrupt(code === undefined ? { kind: 'error', thrown } : { kind: 'halt', code });
      this.frame = frame;
      this.cutTo(0);
    }
  }

  /** Puts the goals that were waiting for the variables just bound in front of the continuation. */
  private wake(): void {
    const cells = this.bindings.woken.splice(0).filter((cell) => cell.value !== null);
    for (const delayed of [...new Set(cells.flatMap((cell) => cell.delayed ?? []))].reverse()) {
      this.enter(() => proceed(this) && delayed.wake());
    }
  }

  private raise(error: PrologError): true {
    const made = fromTau(error.ballFor(this.context));
    const ball = copyTerm(error.isVerbatim ? made : withContext(made));
    this.recorder?.raised(this.frame.scope, ball);
    this.tally?.countOutcome(this.tally.counterOf(ERRORS), false);
    this.unwind({ ball, site: this.site });
    return true;
  }

  private endSlice(): Interruption {
    if (this.recorder?.isFull) this.record(null);
    this.upkeep.tidyTrail(this.bindings, this.choices);
    this.tally?.tidy(this.frame, this.choices);
    return this.upkeep.isTooDeep(this.frame, this.choices)
      ? { kind: 'limit', limit: 'depth' }
      : { kind: 'timeSlice' };
  }
}
