import type { ComponentType, VNode } from 'preact';
import { useMessages } from '../common/messages';
import { useStepKeys } from '../walkthrough/keys';
import { Stepper } from '../walkthrough/stepper';
import { Walkthrough } from '../walkthrough/walkthrough';
import { VIEW_NAMES, type ViewName, type ViewProps } from './view';
import { ViewTabs } from './view-tabs';

const VIEWS: Partial<Record<ViewName, ComponentType<ViewProps>>> = {
  walkthrough: Walkthrough,
};

interface ViewsProps extends ViewProps {
  selected: ViewName;
  onSelect: (name: ViewName) => void;
}

/** The views of the search, one at a time, under their tabs and the stepper that they share. */
export function Views({ selected, onSelect, ...shared }: ViewsProps): VNode {
  const messages = useMessages();
  useStepKeys(shared.navigator);
  const names = VIEW_NAMES.filter((name) => VIEWS[name]);
  const View = VIEWS[selected] ?? Walkthrough;
  return (
    <section class="section views" aria-label={messages.text('views')}>
      <div class="section-heading">
        <ViewTabs names={names} selected={selected} onSelect={onSelect} />
        <Stepper navigator={shared.navigator} />
      </div>
      <div id="view" class={`view ${selected}`} role="tabpanel" aria-labelledby={`tab-${selected}`}>
        <View {...shared} />
      </div>
    </section>
  );
}
