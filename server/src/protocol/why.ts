// Why a run ended as it did, and what its solutions rest on.
import type { RichText, Span } from './basics';
import type { InLanguage, Page, RunRef } from './runs';

export interface Reason {
  readonly text: RichText;
  /** The place that the user should look at. */
  readonly span?: Span;
  /** The step that shows it. */
  readonly step?: number;
}

/** A proved goal, with the values that it has in the solution. */
export interface ProofLine {
  /** Names the line in a request for its premises. */
  readonly id: number;
  readonly goal: string;
  /** What makes it true: "by rule 2". */
  readonly ground: RichText;
  readonly step: number;
  readonly premiseCount: number;
}

export interface ProofPage {
  readonly lines: readonly ProofLine[];
  /** Of all pages together. */
  readonly total: number;
}

export interface WhyRequests {
  /** The most useful reason comes first. Empty while the run is searching, and after a plain yes. */
  'prologLens/why': { params: InLanguage; result: readonly Reason[] };
  /** The premises of the line `parent`, or else the query's goals. Null if the solution is not recorded. */
  'prologLens/proof': {
    params: InLanguage & Page & { readonly solution: number; readonly parent?: number };
    result: ProofPage | null;
  };
  /** The solution that a step leads to, or else the last recorded one. */
  'prologLens/solutionOfStep': { params: RunRef & { readonly step: number }; result: number };
}
