import { editor } from './editor';
import { panel } from './panel';
import { page } from './workbench';
import { runCommand } from './workspace.mjs';

describe('Tests in the editor', () => {
  const row = (label: RegExp) => page.locator('.test-explorer').getByRole('treeitem', { name: label });
  afterEach(() =>
    page
      .locator('.activitybar')
      .getByRole('tab', { name: /^Explorer/ })
      .click(),
  );

  it('runs a passing and a failing test from the Test Explorer, and keeps an answer', async () => {
    await editor.open('checked.pl');
    await runCommand(page, 'Testing: Focus on Test Explorer View');
    await row(/^checked\.pl/).hover();
    await row(/^checked\.pl/)
      .getByRole('button', { name: 'Run Test with Coverage' })
      .click();
    await row(/^checked\.pl \(Failed/).waitFor();
    await panel.root.getByText('Expected 6, but got 5.').first().waitFor();
    await page.locator('.test-coverage-list-item', { hasText: '50' }).first().waitFor();
    await row(/^checked\.pl/).click({ position: { x: 16, y: 10 } });
    await row(/^double\(2, Y\) \(Passed/).waitFor();

    await panel.run('double(5, Z)');
    await panel.hasSolution('Z = 7');
    await panel.button('Keep as expected answer').click();
    await editor.line('% Z = 7.').waitFor();
    await row(/^double\(5, Z\)/).hover();
    await row(/^double\(5, Z\)/)
      .getByRole('button', { name: 'Run Test', exact: true })
      .click();
    await row(/^double\(5, Z\) \(Passed/).waitFor();
  });
});
