import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PagePosition } from './paging';

interface PageScroll<Box> {
  readonly ref: RefObject<Box | null>;
  readonly onScroll: () => void;
}

/** Shows a page from its top, but follows the end of the last page until the reader scrolls away. */
export function usePageScroll<Box extends HTMLElement>(
  position: PagePosition,
  content: unknown,
): PageScroll<Box> {
  const ref = useRef<Box>(null);
  const atEnd = useRef(true);

  useLayoutEffect(() => {
    atEnd.current = true;
    if (position !== 'last') ref.current?.scrollTo({ top: 0 });
  }, [position]);

  useLayoutEffect(() => {
    if (position === 'last' && atEnd.current) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, [position, content]);

  return {
    ref,
    onScroll: () => {
      const box = ref.current;
      if (box) atEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < 2;
    },
  };
}
