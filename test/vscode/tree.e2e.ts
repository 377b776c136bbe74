import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import type { Locator } from 'playwright-core';
import { editor } from './editor';
import { eventually } from './eventually';
import { panel } from './panel';
import { page } from './workbench';

const canvas = (): Locator => panel.root.getByRole('tree', { name: 'Search tree' });
const nodes = (): Locator => canvas().getByRole('treeitem');
const selected = (): Promise<string[]> => panel.selected.locator('text').allTextContents();
const camera = (): Promise<{ x: number; scale: number }> =>
  canvas()
    .locator('svg > g')
    .evaluate((group: SVGGElement) => ({ x: group.getCTM().e, scale: group.getCTM().a }));

function selectionInView(): Promise<boolean> {
  return canvas().evaluate((view) => {
    const box = view.querySelector('[aria-selected="true"] .box')?.getBoundingClientRect();
    const { left, right, top, bottom } = view.getBoundingClientRect();
    return (
      box !== undefined && box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom
    );
  });
}

async function openTree(): Promise<void> {
  await panel.root.getByRole('tab', { name: 'Tree' }).click();
  await nodes().first().waitFor();
}

async function drawWhiteRooks(): Promise<void> {
  await editor.open('rook-1-facts.pl');
  await editor.clickLensAbove('фигура(ладья, Обозначение, белый, _, _)');
  await panel.shows('14 steps');
  await openTree();
}

describe('the search tree', () => {
  it('shares its selection with the walkthrough and the editor, by mouse and keyboard', async () => {
    await drawWhiteRooks();
    await eventually(() => nodes().count(), 6);
    await canvas().locator('text', { hasText: 'Solution 1' }).click();
    await panel.shows('Step 9 of 14');
    await page.keyboard.press('ArrowRight');
    await eventually(selected, ['fact 10', 'белый ≠ черный']);
    await eventually(() => editor.markedLines('clause'), ['фигура(ладья, л2, черный, 3, 4).']);

    // Step 8 lies in a closed run of failed matches.
    await page.keyboard.press('PageUp');
    await panel.button(/^Step back/).click();
    await eventually(selected, ['fact 8', 'ладья ≠ слон']);
    await eventually(selectionInView, true);
    await canvas().press('ArrowUp');
    await page.keyboard.press('Enter');
    await eventually(() => nodes().count(), 6);

    await panel.root.getByRole('tab', { name: 'Walkthrough' }).click();
    await panel.list.getByText('Step 11', { exact: true }).click();
    await openTree();
    await eventually(async () => (await selected())[0], 'fact 11');
  });

  it('pans, zooms, and saves a picture that needs no style sheet', async () => {
    await drawWhiteRooks();
    const first = await camera();
    await canvas().press('+');
    await eventually(async () => (await camera()).scale > first.scale, true);
    const { x, y, height } = await canvas().boundingBox();
    const zoomed = await camera();
    await page.mouse.move(x + 100, y + height - 20);
    await page.mouse.down();
    await page.mouse.move(x + 160, y + height - 20, { steps: 3 });
    await page.mouse.up();
    await eventually(async () => Math.round((await camera()).x - zoomed.x), 60);

    await panel.button('Save as SVG').click();
    const path = page.locator('.quick-input-box input');
    await eventually(async () => (await path.inputValue()).endsWith('search-tree.svg'), true);
    const file = await path.inputValue();
    await path.press('Enter');
    await eventually(() => Promise.resolve(statSync(file, { throwIfNoEntry: false })?.size > 0), true);
    const svg = readFileSync(file, 'utf8');
    assert.match(svg, /^<\?xml.*\n<svg xmlns="http:\/\/www\.w3\.org\/2000\/svg"/);
    assert.match(svg, />Обозначение = л3<\/text>/);
    assert.doesNotMatch(svg, /var\(|<style|href/);
  });

  it('reveals a solution of 8 queens among few nodes', async () => {
    await editor.open('queens.pl');
    await editor.clickLensAbove('queens(8, Board)');
    await panel.solutions.first().getByRole('button').click();
    await panel.selected.waitFor();
    await openTree();
    await eventually(async () => (await selected()).includes('Solution 1'), true);
    await eventually(selectionInView, true);
    assert.ok((await nodes().count()) < 300);
  });
});
