import type { Layout, PlacedNode } from './layout';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** Sideways, a node's neighbour is the next on its level, whether a sibling or a cousin. */
export function neighbourOf(
  { nodes }: Layout,
  from: PlacedNode,
  direction: Direction,
): PlacedNode | undefined {
  if (direction === 'up') return from.parent;
  if (direction === 'down') {
    const children = nodes.filter(({ parent }) => parent === from);
    return children.find(({ node }) => node.kind === 'goal' || node.kind === 'inner') ?? children[0];
  }
  const level = nodes.filter((placed) => placed.level === from.level);
  return level[level.indexOf(from) + (direction === 'left' ? -1 : 1)];
}
