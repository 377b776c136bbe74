import { writeReport } from '../narration/report';
import type { ReportRequests } from '../protocol/reports';
import type { Handlers } from '../protocol/requests';
import type { RunManager } from './run-manager';

const REPORTED_STEPS = 2000;

export function reportHandlers(runs: RunManager): Handlers<ReportRequests> {
  return {
    'prologLens/report': ({ runId, ...options }) => {
      const run = runs.get(runId);
      return writeReport(run.source.text, [run], { ...options, maxSteps: REPORTED_STEPS });
    },
    'prologLens/tryEveryClause': ({ runId, isOn }) => {
      runs.get(runId).tryEveryClause(isOn);
      return null;
    },
  };
}
