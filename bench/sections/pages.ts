// How long the panel waits for a page of a long walkthrough, and for an opened line.
import type { MessageConnection } from 'vscode-jsonrpc/node';
import { PAGE_SIZE } from '../../client/src/panel/walkthrough/row-cache';
import { chosen, type Section } from '../support/section';
import { click, withServer } from '../support/server';
import { duration, figure, printRow, startTable } from '../support/table';
import { tracedGoals } from '../support/traced-goals';

const SAMPLES = 50;

async function timeOf(server: MessageConnection, method: string, params: object): Promise<number> {
  const start = performance.now();
  await server.sendRequest(method, { ...params, language: 'en' });
  return performance.now() - start;
}

export const pages: Section = async (settings) => {
  startTable('Pages of a walkthrough', 'Goal', 'Steps', 'Median page', 'Slowest page', 'Slowest opened line');
  for (const [name, { file, goal }] of chosen(tracedGoals(settings), settings)) {
    await withServer(async (server) => {
      const { runId, rowCount, stepCount } = (await click(server, file, goal)).progress;
      const pageTimes: number[] = [];
      const lineTimes: number[] = [];
      // From the end, so that no page is helped by the work done for those before it.
      for (let sample = SAMPLES; sample >= 0; sample--) {
        const start = Math.floor((Math.max(rowCount - PAGE_SIZE, 0) * sample) / SAMPLES);
        pageTimes.push(await timeOf(server, 'prologLens/rows', { runId, start, count: PAGE_SIZE }));
        lineTimes.push(await timeOf(server, 'prologLens/detail', { runId, row: start }));
      }
      pageTimes.sort((a, b) => a - b);
      const times = [pageTimes[SAMPLES / 2], pageTimes[SAMPLES], Math.max(...lineTimes)];
      printRow(name, figure(stepCount), ...times.map(duration));
    });
  }
};
