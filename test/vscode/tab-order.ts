// Goes through the panel with the Tab key, as someone without a mouse does.
import type { Frame } from 'playwright-core';
import { eventually } from './eventually';
import { page } from './workbench';

/** Groups that have one tab stop, and arrow keys inside. */
const COMPOSITES = '[role="tablist"], [role="tree"], .solution-list';

/** What is wrong with the focus on `control`, or nothing. It runs in the page. */
function faultOf(control: HTMLElement): string | undefined {
  const name = control.outerHTML.slice(0, 120);
  if (document.activeElement !== control) return `Tab has missed ${name}`;
  const cursor = document.getElementById(control.getAttribute('aria-activedescendant') ?? '');
  const isMarked = [control, control.closest('.field'), cursor].some((element) => {
    if (!element) return false;
    const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(element);
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const isInView = bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
    const isDrawn = parseFloat(outlineWidth) > 0 && outlineColor !== 'rgba(0, 0, 0, 0)';
    return isInView && isDrawn && ['solid', 'auto'].includes(outlineStyle);
  });
  return isMarked ? undefined : `The focus cannot be seen on ${name}`;
}

/** Fails unless Tab visits every control in the order of the page, visibly, and then leaves the panel. */
export async function tabThrough(frame: Frame): Promise<void> {
  const controls = frame.locator('button, input, select, a, [tabindex="0"]').filter({ visible: true });
  const unreachable = await controls.evaluateAll(
    (all, composites) =>
      all
        .filter((control) => {
          const group = control.closest(composites);
          const hasStop = group?.matches('[tabindex="0"], :has([tabindex="0"])');
          return control.tabIndex < 0 && !hasStop;
        })
        .map((control) => control.outerHTML),
    COMPOSITES,
  );
  if (unreachable.length > 0) throw new Error(`No key leads to ${unreachable.join(', ')}`);

  const stops = controls.and(frame.locator(':not([tabindex="-1"])'));
  const walked = await stops.all();
  // A view may still be loading, and a control that it adds changes the order.
  const hasChanged = async () => (await stops.count()) !== walked.length;
  // The first stop is reached by a key too, since only that shows the focus.
  await walked[0].press('Shift');
  for (const stop of walked) {
    await eventually(async () => ((await hasChanged()) ? undefined : stop.evaluate(faultOf)), undefined);
    if (await hasChanged()) return tabThrough(frame);
    await page.keyboard.press('Tab');
  }
  await eventually(async () => (await hasChanged()) || frame.evaluate(() => !document.hasFocus()), true);
  if (await hasChanged()) return tabThrough(frame);
}
