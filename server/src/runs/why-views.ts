// Answers the requests of the panel's Why? view.
import { ProofTeller } from '../narration/proof';
import { Voice } from '../narration/voice';
import type { Handlers } from '../protocol/requests';
import type { WhyRequests } from '../protocol/why';
import { solutionOfStep } from '../trace/step-numbers';
import type { RunManager } from './run-manager';
import { explain } from './why';

export function whyHandlers(runs: RunManager): Handlers<WhyRequests> {
  return {
    'prologLens/why': ({ runId, language }) => explain(runs.get(runId), runs.sideQueriesOf(runId), language),
    'prologLens/proof': ({ runId, language, solution, parent, ...page }) =>
      ProofTeller.of(runs.get(runId).trace, Voice.of(language), solution)?.page(page, parent) ?? null,
    'prologLens/solutionOfStep': ({ runId, step }) => {
      const { trace, solutions } = runs.get(runId);
      return trace ? solutionOfStep(trace, step, solutions.length) : 1;
    },
  };
}
