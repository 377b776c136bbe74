import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon';

interface NoticeProps {
  tone: 'info' | 'error';
  children: ComponentChildren;
}

export function Notice({ tone, children }: NoticeProps): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon name={tone} />
      <p>{children}</p>
    </div>
  );
}
