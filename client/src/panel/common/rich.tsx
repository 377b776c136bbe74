import type { VNode } from 'preact';
import type { Binding } from '../../../../server/src/protocol/runs';
import type { Dialect, RichText } from '../../../../server/src/protocol/basics';

export function Rich({ text }: { text: RichText }): VNode {
  return (
    <>{text.map((part, index) => (typeof part === 'string' ? part : <code key={index}>{part.code}</code>))}</>
  );
}

export function BindingText({ name, value, dialect }: Binding & { dialect?: Dialect }): VNode {
  return (
    <code class="binding">
      <var>{name}</var>
      {dialect === 'turbo' ? '=' : ' = '}
      {value}
    </code>
  );
}
