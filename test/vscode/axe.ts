import axe from 'axe-core';
import type { Frame } from 'playwright-core';

/** Runs axe-core with its default rules. The debugging protocol gets it past the page's content security policy. */
export async function audit(frame: Frame): Promise<axe.AxeResults> {
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(axe.source);
  return frame.evaluate('axe.run(document)');
}

/** One line for each element that breaks a rule, however mildly. */
export async function violations(frame: Frame): Promise<string[]> {
  return (await audit(frame)).violations.flatMap(({ id, impact, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} (${impact}) at ${target.join(' ')}: ${failureSummary}`),
  );
}
