import { writeReport } from '../narration/report';
import type { ReportRequests } from '../protocol/reports';
import type { RunManager } from './run-manager';

const REPORTED_STEPS = 2000;

type ReportHandlers = {
  readonly [Method in keyof ReportRequests]: (
    params: ReportRequests[Method]['params'],
  ) => ReportRequests[Method]['result'];
};

export function reportHandlers(runs: RunManager): ReportHandlers {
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
