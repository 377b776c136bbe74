// A position as it stood at one event, drawn and put into words.
import type { RichText } from '../protocol/basics';
import type { BoardFigure, DrawnPiece, PieceMark } from '../protocol/board';
import { splitIndicator } from '../syntax/term';
import { writeTerm } from '../syntax/write-term';
import type { PieceFact } from '../trace/board-facts';
import type { HeldFact, Position } from '../trace/board-positions';
import { boardSize, indexOn, isWithin, MAX_POSITION_SIZE, type Scale } from '../trace/board-reading';
import type { ClauseInfo } from '../trace/chunk';
import { Moment } from '../trace/moment';
import { QUERY_EVENT } from '../trace/events';
import type { Trace } from '../trace/trace';
import { describeBoard, type BoardWords } from './board-words';

const MAX_LISTED = 32;
const MAX_DESCRIBED = 1000;

export interface Scene {
  readonly trace: Trace;
  readonly event: number;
  readonly marks: ReadonlyMap<ClauseInfo, PieceMark>;
  readonly title: (predicate: RichText) => RichText;
}

interface Placed {
  readonly clause: ClauseInfo;
  readonly piece: PieceFact;
  /** From 0. */
  readonly column: number;
  readonly row: number;
  readonly isGone: boolean;
  readonly mark: PieceMark | undefined;
}

export function positionFigure(position: Position, scene: Scene, words: BoardWords): BoardFigure {
  const { reading } = position;
  const { placed, strays, size } = place(position, scene);
  const factOf = (clause: ClauseInfo): RichText => [{ code: writeFact(scene.trace, clause) }];
  const nameOf = ({ piece: { kind, colour } }: Placed): string => words.text('piece', { kind, colour });
  const spoken = (each: Placed): string =>
    words.text('pieceAt', {
      piece: nameOf(each),
      column: labelOn(reading.column, each.column),
      row: labelOn(reading.row, each.row),
    });

  const pieces = onSquares(placed).map(({ top, count }): DrawnPiece => {
    const { piece, column, row, mark, isGone, clause } = top;
    return {
      kind: piece.kind,
      colour: piece.colour,
      x: column,
      y: size - 1 - row,
      ...(mark && { mark }),
      ...(isGone && { isGone }),
      ...(count > 1 && { crowd: count }),
      title: `${spoken(top)}\n${writeFact(scene.trace, clause)}`,
    };
  });
  const standing = placed.filter(({ isGone }) => !isGone).slice(0, MAX_DESCRIBED);
  const marked = placed.filter(({ mark }) => mark).sort((a, b) => prominenceOf(b) - prominenceOf(a));
  const labels = (scale: Scale): string[] => Array.from({ length: size }, (_, at) => labelOn(scale, at));
  const [stray] = strays;
  const limit = MAX_POSITION_SIZE;
  return {
    title: scene.title([{ code: writeIndicator(scene.trace, position.indicator) }]),
    drawing: {
      columns: labels(reading.column),
      rows: labels(reading.row).reverse(),
      pieces,
      description: describeBoard(words, size, standing.map(spoken)),
    },
    marked: marked.slice(0, MAX_LISTED).map((each) => {
      const mark = each.mark as PieceMark;
      const text = words.rich('marked', { mark, piece: nameOf(each), fact: factOf(each.clause) });
      return { mark, text, span: each.clause.span };
    }),
    notes: [
      marked.length > MAX_LISTED && words.rich('moreMarked', { count: marked.length - MAX_LISTED }),
      pieces.some(({ isGone }) => isGone) && words.rich('gone'),
      pieces.some(({ crowd }) => crowd) && words.rich('crowded'),
      stray && words.rich('notDrawn', { fact: factOf(stray.clause), others: strays.length - 1, limit }),
      tellReading(position, words),
    ].flatMap((note) => (note ? [note] : [])),
  };
}

/** The size covers every fact of the run, so that the board stays the same from step to step. */
function place(
  { facts, reading }: Position,
  { event, marks }: Scene,
): { placed: Placed[]; strays: HeldFact[]; size: number } {
  const placed: Placed[] = [];
  const strays: HeldFact[] = [];
  let highest = 0;
  for (const fact of facts) {
    const { clause, piece, addedAt, removedAt } = fact;
    const column = piece && indexOn(reading.column, piece);
    const row = piece && indexOn(reading.row, piece);
    const isGone = removedAt <= event;
    if (piece && isWithin(column, MAX_POSITION_SIZE) && isWithin(row, MAX_POSITION_SIZE)) {
      highest = Math.max(highest, column, row);
      const mark = marks.get(clause);
      if (addedAt <= event && (mark || !isGone)) placed.push({ clause, piece, column, row, isGone, mark });
    } else if (addedAt <= event && !isGone) {
      strays.push(fact);
    }
  }
  return { placed, strays, size: boardSize(highest) };
}

function prominenceOf({ mark }: Placed): number {
  return mark === undefined ? 0 : mark === 'used' ? 1 : 2;
}

/** For each square, the piece that is drawn and the number that stand there. */
function onSquares(placed: readonly Placed[]): { top: Placed; count: number }[] {
  const squares = new Map<number, { top: Placed; count: number }>();
  for (const each of placed) {
    const key = each.row * MAX_POSITION_SIZE + each.column;
    const square = squares.get(key) ?? { top: each, count: 0 };
    squares.set(key, square);
    if (!each.isGone) square.count++;
    const { top } = square;
    if (each.isGone === top.isGone ? prominenceOf(each) >= prominenceOf(top) : top.isGone) square.top = each;
  }
  return [...squares.values()];
}

function labelOn({ alphabet, origin }: Scale, index: number): string {
  return alphabet ? alphabet.charAt(index) : String(index + origin);
}

function tellReading({ reading: { column, row, reason } }: Position, words: BoardWords): RichText {
  const argumentOf = ({ path }: Scale): number => parseInt(path, 10);
  const where = (own: Scale, other: Scale): string =>
    argumentOf(own) === argumentOf(other)
      ? words.text('insideArgument', { number: argumentOf(own), first: String(own.path < other.path) })
      : words.text('argument', { number: argumentOf(own) });
  return words.rich('reading', {
    column: where(column, row),
    row: where(row, column),
    reason: words.rich(
      reason.kind,
      reason.kind === 'name' ? { axis: reason.axis, name: { code: reason.name } } : {},
    ),
  });
}

function writeFact(trace: Trace, { head, variables, variableNames }: ClauseInfo): string {
  const moment = new Moment(trace, QUERY_EVENT, QUERY_EVENT);
  trace.record.terms
    .argumentsOf(variables)
    .forEach((each, slot) => moment.name(each, variableNames[slot] ?? '_'));
  return moment.writeHead(head);
}

function writeIndicator({ record }: Trace, indicator: string): string {
  const { name, arity } = splitIndicator(indicator);
  const written = writeTerm(name, () => ({ kind: 'atom', name }), { ...record.writeOptions(), role: 'head' });
  return `${written}/${arity}`;
}
