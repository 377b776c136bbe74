import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMessages } from '../common/messages';
import { useRun } from '../common/run-context';
import { tellHost } from '../host';

/** The run's views are built anew for the new step numbers, this box among them. */
let wasJustToggled = false;

export function EveryClause(): VNode {
  const messages = useMessages();
  const isOn = useRun().run.progress.triesEveryClause ?? false;
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (wasJustToggled) box.current?.focus();
    wasJustToggled = false;
  }, []);

  function toggle(event: Event): void {
    // The box shows what the steps are, and the host has yet to change those.
    event.preventDefault();
    wasJustToggled = true;
    tellHost({ type: 'tryEveryClause', isOn: !isOn });
  }

  return (
    <label class="every-clause" title={messages.text('everyClauseHint')}>
      <input ref={box} type="checkbox" checked={isOn} onClick={toggle} />
      {messages.text('everyClause')}
    </label>
  );
}
