import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ignoreRefusal } from '../ask';
import { useMessages } from '../common/messages';
import { useRun } from '../common/run-context';

export function InputLine(): VNode {
  const messages = useMessages();
  const { ask } = useRun();
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    // Someone who is typing in the editor must not find their keys going to the program.
    if (document.hasFocus()) input.current?.focus();
  }, []);

  function send(line: string | null): void {
    ask('prologLens/input', { line }).catch(ignoreRefusal);
    input.current?.form?.reset();
  }

  return (
    <form
      class="input-line"
      onSubmit={(event) => {
        event.preventDefault();
        send(input.current?.value ?? '');
      }}
    >
      <div class="field">
        <input
          ref={input}
          aria-label={messages.text('input')}
          placeholder={messages.text('input')}
          autocomplete="off"
          spellcheck={false}
        />
      </div>
      <button class="button primary">{messages.text('send')}</button>
      <button type="button" class="button" onClick={() => send(null)}>
        {messages.text('endInput')}
      </button>
    </form>
  );
}
