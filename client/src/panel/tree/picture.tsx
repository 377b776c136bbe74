// The drawing. Its attributes give it the colours of print, which the panel's style sheet overrides.
import type { VNode } from 'preact';
import type { TreeNode } from '../../../../server/src/protocol/tree';
import { hasSymbol, PADDING, SYMBOL_WIDTH, TOGGLE_WIDTH, type Layout, type PlacedNode } from './layout';
import { FONT_SIZE, LINE_HEIGHT } from './text';

const PRINT = { plain: '#1f1f1f', muted: '#595959', good: '#1a6b2a', bad: '#b3261e', caution: '#8a5a00' };
type Tone = keyof typeof PRINT;

/** Strokes on a grid of 12 by 12, so that no font has to have them. */
const SYMBOLS = {
  star: 'M6 1l1.5 3.3l3.5.4l-2.6 2.4l.7 3.5L6 8.8l-3.1 1.8l.7-3.5L1 4.7l3.5-.4z',
  check: 'M1.5 6.5l3 3l6-7',
  cross: 'M2.5 2.5l7 7m0-7l-7 7',
  scissors: 'M11 2L4.2 7.8a1.7 1.7 0 1 0 .1.1M11 10L4.2 4.2a1.7 1.7 0 1 1 .1-.1',
  warning: 'M6 1l5 9.5H1zM6 4.75v2.5M6 8.75v.1',
  dots: 'M1.5 6h1m3 0h1m3 0h1',
};

interface Look {
  readonly tone: Tone;
  readonly symbol?: keyof typeof SYMBOLS;
  readonly isDashed?: boolean;
}

const LOOKS: Record<TreeNode['kind'] | NonNullable<TreeNode['hidden']>['outcome'], Look> = {
  goal: { tone: 'plain' },
  inner: { tone: 'muted' },
  more: { tone: 'muted', isDashed: true },
  solution: { tone: 'good', symbol: 'star' },
  proved: { tone: 'good', symbol: 'check' },
  true: { tone: 'good', symbol: 'check' },
  failure: { tone: 'bad', symbol: 'cross' },
  misses: { tone: 'bad', symbol: 'cross' },
  false: { tone: 'bad', symbol: 'cross' },
  error: { tone: 'bad', symbol: 'warning' },
  cut: { tone: 'caution', symbol: 'scissors', isDashed: true },
  unfinished: { tone: 'muted', symbol: 'dots', isDashed: true },
};

const DASHES = '4 3';
const BASELINE = 11;

function Sign({ look: { symbol, tone }, x, y }: { look: Look; x: number; y: number }): VNode {
  return (
    <path
      class={`sign ${tone}`}
      d={symbol && SYMBOLS[symbol]}
      transform={`translate(${x} ${y + 1.5})`}
      fill="none"
      stroke={PRINT[tone]}
      stroke-width={1.4}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

interface LinesProps {
  lines: readonly string[];
  x: number;
  y: number;
  tone?: Tone;
}

function Lines({ lines, x, y, tone = 'plain' }: LinesProps): VNode {
  return (
    <>
      {lines.map((line, index) => (
        <text key={index} class={tone} x={x} y={y + BASELINE + index * LINE_HEIGHT} fill={PRINT[tone]}>
          {line}
        </text>
      ))}
    </>
  );
}

function Edge({ placed, isOnPath }: { placed: PlacedNode; isOnPath: boolean }): VNode | null {
  const { fork, box, labelTop, edgeLines, bindingLines, node } = placed;
  if (!fork) return null;
  const x = box.x + box.width / 2;
  const labelBottom = labelTop + (edgeLines.length + bindingLines.length) * LINE_HEIGHT;
  return (
    <path
      class={isOnPath ? 'edge on-path' : 'edge'}
      d={`M${fork.x} ${fork.y}V${fork.turn}H${x}V${labelTop}M${x} ${labelBottom}V${box.y}`}
      fill="none"
      stroke={PRINT.muted}
      stroke-dasharray={LOOKS[node.kind].isDashed ? DASHES : undefined}
    />
  );
}

export function elementId(id: string): string {
  return `tree-node-${id}`;
}

interface NodeProps {
  placed: PlacedNode;
  isSelected: boolean;
  hasButtons: boolean;
}

function Node({ placed, isSelected, hasButtons }: NodeProps): VNode {
  const { node, box, labelTop, edgeLines, bindingLines, textLines, level } = placed;
  const { hidden, isOpen, kind } = node;
  const look = LOOKS[kind];
  const centre = box.x + box.width / 2;
  const spare = hasButtons || isOpen === undefined ? 0 : TOGGLE_WIDTH;
  const [left, top] = [box.x + PADDING + spare / 2, box.y + PADDING / 2];
  const below = top + textLines.length * LINE_HEIGHT;
  const toggle = box.x + box.width - TOGGLE_WIDTH - 2;
  const description = [node.edge, ...node.bindings, node.text, hidden?.text].filter(Boolean).join('\n');
  return (
    <g
      id={elementId(node.id)}
      class={`node ${kind}`}
      data-id={node.id}
      role="treeitem"
      aria-level={level}
      aria-expanded={isOpen}
      aria-selected={isSelected}
    >
      <title>{description}</title>
      <g text-anchor="middle">
        <Lines lines={edgeLines} x={centre} y={labelTop} tone="muted" />
        <Lines lines={bindingLines} x={centre} y={labelTop + edgeLines.length * LINE_HEIGHT} />
      </g>
      <rect
        {...box}
        class={`box ${look.tone}`}
        rx={hasSymbol(node) ? 10 : 2}
        fill="#fff"
        stroke={kind === 'inner' ? 'none' : PRINT[look.tone]}
        stroke-width={kind === 'solution' ? 2 : 1}
        stroke-dasharray={look.isDashed ? DASHES : undefined}
      />
      {look.symbol && <Sign look={look} x={left} y={top} />}
      <Lines lines={textLines} x={look.symbol ? left + SYMBOL_WIDTH : left} y={top} />
      {hidden && <Sign look={LOOKS[hidden.outcome]} x={left} y={below} />}
      {hidden && <Lines lines={[hidden.text]} x={left + SYMBOL_WIDTH} y={below} tone="muted" />}
      {hasButtons && isOpen !== undefined && (
        <g class="toggle">
          <rect x={toggle} y={box.y} width={TOGGLE_WIDTH + 2} height={box.height} fill="none" />
          <path d={`M${toggle + 6} ${top + 7.5}${isOpen ? 'm0-2l4 4l4-4' : 'm2-4l4 4l-4 4'}`} fill="none" />
        </g>
      )}
    </g>
  );
}

interface PictureProps {
  layout: Layout;
  selected?: PlacedNode;
  /** Those that open and close nodes, which a saved picture has no use for. */
  hasButtons: boolean;
}

export function Picture({ layout, selected, hasButtons }: PictureProps): VNode {
  const path = new Set<PlacedNode>();
  for (let placed = selected; placed; placed = placed.parent) path.add(placed);
  return (
    <g font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size={FONT_SIZE}>
      <g aria-hidden="true">
        {layout.nodes.map(
          ({ node, frame }) =>
            frame && (
              <rect
                key={node.id}
                {...frame}
                class="frame"
                rx={4}
                fill="none"
                stroke={PRINT.muted}
                stroke-dasharray="2 3"
              />
            ),
        )}
        {layout.nodes.map((placed) => (
          <Edge key={`edge ${placed.node.id}`} placed={placed} isOnPath={path.has(placed)} />
        ))}
      </g>
      {layout.nodes.map((placed) => (
        <Node key={placed.node.id} placed={placed} isSelected={placed === selected} hasButtons={hasButtons} />
      ))}
    </g>
  );
}
