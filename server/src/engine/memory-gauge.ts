/* eslint-disable @typescript-eslint/no-this-alias -- a hook keeps its term for the next to weigh */
// Estimates the memory that a run holds, for a host that neither limits a worker's heap nor tells its size.
// A sample of the terms and clauses is followed until the garbage collector frees it.
import { LimitReached } from './limits';
import { RunnableClause } from './machine/rule';
import { StoredClause } from './stored-clause';
import { BigInteger, Cell, Num, Struct, Text } from './terms/values';

/** Sizes in bytes. They err on the high side, since a browser kills the whole tab when the heap is full. */
const SIMPLE_TERM = 60;
const STRUCTURE = 150;
const ARGUMENT = 12;
const CHARACTER = 2;
const CLAUSE = 1200;
/** A shorter name is taken to be the program's own, of which there is one copy. */
const LONGEST_SHARED_NAME = 32;
/** The mean number of bytes that one sample stands for. */
const SAMPLE = 500_000;
/** This many bytes in one slice of the search end the slice. */
const BURST = 100_000_000;
/** Memory outside the heap hurries the collector. These bytes are never touched, so they cost nothing. */
const BALLAST = 128_000_000;
/** After this many pauses without a collection, the estimate counts as it stands. */
const MAX_PAUSES = 500;

export interface GaugeListener {
  /** The search should come back to `check` as soon as it can. */
  readonly endSlice: () => void;
  /** The search must not go on. */
  readonly onFull: () => void;
}

/** A worker can have only one, since it watches the classes themselves. */
export class MemoryGauge {
  /** What was made and is not known to be freed. */
  private held = 0;
  private threshold: number;
  /** Since the last check: all that was made, and what small terms took of it. */
  private burst = 0;
  private smallTerms = 0;
  private gap = SAMPLE;
  private untilSample = SAMPLE;
  private readonly samples = new FinalizationRegistry<number>((bytes) => (this.held -= bytes));
  /** Old by the time that it is let go, so that only a full collection frees it. */
  private sentinel = {};

  constructor(
    private readonly limit: number,
    private readonly listener: GaugeListener,
  ) {
    this.threshold = limit;
    const note = (made: object, bytes: number): void => {
      if ((this.untilSample -= bytes) < 0) this.sample(made, bytes);
    };
    watchTerms(note);
    watchClauses(note);
  }

  /** Call it between slices. It waits for a collection only when the limit may have been passed. */
  async check(): Promise<void> {
    this.burst = this.smallTerms = 0;
    if (this.held <= this.threshold) return;
    await this.collect();
    // Or else a run that stays just below the limit would do nothing but collect.
    this.threshold = Math.max(this.limit, this.held + this.limit / 4);
    if (this.held > this.limit) this.giveUp();
  }

  private giveUp(): never {
    this.listener.onFull();
    throw new LimitReached('memory');
  }

  private sample(made: object, ownBytes: number): void {
    const bytes = this.gap - this.untilSample;
    this.held += bytes;
    this.samples.register(made, bytes);
    // Even gaps could fall in step with a loop, and always miss the term that it keeps.
    this.gap = this.untilSample = Math.round(SAMPLE * (0.5 + Math.random()));
    if ((this.burst += bytes) > BURST) this.listener.endSlice();
    // One step can copy a term of any size. Long atoms are left out, as they may share their characters.
    if (ownBytes < SAMPLE / 10 && (this.smallTerms += bytes) > this.limit) this.giveUp();
  }

  private async collect(): Promise<void> {
    const collection = {
      isDone: false,
      registry: new FinalizationRegistry(() => (collection.isDone = true)),
    };
    collection.registry.register(this.sentinel, null);
    this.sentinel = {};
    for (let pauses = 0; !collection.isDone && pauses < MAX_PAUSES; pauses++) {
      new ArrayBuffer(BALLAST);
      await pause();
    }
    // Each registry hears of the collection in a task of its own.
    await pause();
  }
}

type Note = (made: object, bytes: number) => void;

/** `super()` calls whatever a class inherits from at the time, so other hosts pay nothing for this. */
function beforeConstructor<Term>(
  termClass: new (...args: never[]) => Term,
  hook: (this: Term) => void,
): void {
  Object.setPrototypeOf(termClass, hook);
}

/** A hook runs before the term has its fields, so it weighs the term that was made before. */
function watchTerms(note: Note): void {
  let structure: Struct | undefined, text: Text | undefined, integer: BigInteger | undefined;
  beforeConstructor(Cell, function () {
    note(this, SIMPLE_TERM);
  });
  beforeConstructor(Num, function () {
    note(this, SIMPLE_TERM);
  });
  beforeConstructor(Struct, function () {
    if (structure) note(structure, STRUCTURE + ARGUMENT * structure.args.length + bytesOf(structure.id));
    structure = this;
  });
  beforeConstructor(Text, function () {
    if (text) note(text, STRUCTURE + bytesOf(text.text));
    text = this;
  });
  beforeConstructor(BigInteger, function () {
    if (integer) note(integer, STRUCTURE + bytesOfInteger(integer.exact));
    integer = this;
  });
}

function watchClauses(note: Note): void {
  Object.setPrototypeOf(
    RunnableClause,
    class extends StoredClause {
      constructor(...args: ConstructorParameters<typeof StoredClause>) {
        super(...args);
        note(this, CLAUSE);
      }
    },
  );
}

function bytesOf(name: string): number {
  return name.length > LONGEST_SHARED_NAME ? CHARACTER * name.length : 0;
}

/** To the next power of two, which takes far less time than the digits would. */
function bytesOfInteger(value: bigint): number {
  let bits = 128;
  while (BigInt.asIntN(bits, value) !== value) bits *= 2;
  return bits / 4;
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 5));
}
