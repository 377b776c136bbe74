import type { VNode } from 'preact';
import { useMessages } from '../common/messages';
import type { ViewName } from './view';

interface ViewTabsProps {
  names: readonly ViewName[];
  selected: ViewName;
  onSelect: (name: ViewName) => void;
}

export function ViewTabs({ names, selected, onSelect }: ViewTabsProps): VNode {
  const messages = useMessages();

  function onKeyDown(event: KeyboardEvent): void {
    const index = names.indexOf(selected);
    const targets = new Map([
      ['ArrowLeft', index - 1],
      ['ArrowRight', (index + 1) % names.length],
      ['Home', 0],
      ['End', -1],
    ]);
    const name = names.at(targets.get(event.key) ?? names.length);
    if (!name) return;
    // Anywhere else in the panel, these keys step.
    event.stopPropagation();
    event.preventDefault();
    onSelect(name);
    document.getElementById(`tab-${name}`)?.focus();
  }

  return (
    <div class="view-tabs" role="tablist" aria-label={messages.text('views')} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          role="tab"
          aria-selected={name === selected}
          aria-controls="view"
          tabIndex={name === selected ? 0 : -1}
          onClick={() => onSelect(name)}
        >
          {messages.text(name)}
        </button>
      ))}
    </div>
  );
}
