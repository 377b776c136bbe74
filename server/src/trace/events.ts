// The events of a record. Each is a row of six integers, and is known by its row number.

export const EVENT_WIDTH = 6;
export const NO_EVENT = -1;
export const NO_SITE = -1;
/** The first event of every record. */
export const QUERY_EVENT = 0;

/**
 * The fields of each kind of event. `scope` is the query, match or built-in call inside which a goal is
 * proved. `call`, `match` and `alternative` are events too. `site`, `clause` and `text` index the record's
 * tables; `goal`, `variables`, `ball`, `expression` and `value` are terms. `untried` counts clauses.
 */
const FIELDS = {
  query: ['site', 'goal', 'variables'],
  /** `latest` is the latest match with variables that the search has not gone back on, or else the query. */
  call: ['scope', 'site', 'goal', 'untried', 'latest'],
  /** `count` clauses in a row, from `clause` on, each differ from the goal first at `argument`. */
  miss: ['call', 'clause', 'count', 'argument', 'untried'],
  match: ['call', 'clause', 'variables', 'untried'],
  exit: ['match'],
  redo: ['call', 'untried'],
  /** A call of a tabled predicate is told like that of a built-in. */
  builtIn: ['scope', 'site', 'goal', 'isTabled'],
  succeed: ['call', 'answer'],
  fail: ['call'],
  throw: ['call', 'ball'],
  catch: ['call', 'ball'],
  branch: ['scope', 'site', 'goal', 'branch', 'number'],
  /** A cut removes an alternative. */
  prune: ['call', 'alternative', 'untried'],
  collect: ['call', 'value'],
  evaluate: ['call', 'expression', 'value'],
  /** `value` is the variable that the goal waits for. */
  delay: ['call', 'value'],
  output: ['call', 'text'],
  input: ['call', 'text'],
  assert: ['call', 'clause'],
  retract: ['call', 'clause'],
  /** `alternative` is where the search would resume. */
  solution: ['number', 'alternative', 'untried'],
} as const;

export const BRANCH = {
  alternative: 0,
  condition: 1,
  then: 2,
  softThen: 3,
  else: 4,
  noElse: 5,
  woken: 6,
  tableRound: 7,
} as const;

export type EventKind = keyof typeof FIELDS;

export type EventOf<Kind extends EventKind> = Kind extends EventKind
  ? { readonly kind: Kind } & Readonly<Record<(typeof FIELDS)[Kind][number], number>>
  : never;

export type TraceEvent = EventOf<EventKind>;

const KINDS = Object.keys(FIELDS) as EventKind[];

export const EVENT_CODE = Object.fromEntries(KINDS.map((kind, code) => [kind, code])) as Record<
  EventKind,
  number
>;

export function decodeEvent(word: (offset: number) => number): TraceEvent {
  const kind = KINDS[word(0)] as EventKind;
  const event: Record<string, number | string> = { kind };
  FIELDS[kind].forEach((field, index) => (event[field] = word(index + 1)));
  return event as TraceEvent;
}
