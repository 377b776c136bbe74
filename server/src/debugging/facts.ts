import type { ClauseInfo } from '../trace/chunk';
import { QUERY_EVENT } from '../trace/events';
import type { RunRecord } from '../trace/record';

export interface DynamicPredicate {
  readonly clauses: ClauseInfo[];
  readonly isChanged: boolean;
}

/** The dynamic predicates as they were at an event, by indicator. */
export function factsAt(record: RunRecord, at: number): Map<string, DynamicPredicate> {
  const front: number[] = [];
  const back = Array.from({ length: record.eventOf(QUERY_EVENT, 'query').clauses }, (_, clause) => clause);
  const removed = new Set<number>();
  const changed = new Set<string>();
  for (let index = 0; index <= at; index++) {
    const event = record.event(index);
    if (event.kind !== 'assert' && event.kind !== 'retract') continue;
    const { indicator, isFirst, span } = record.clauses.get(event.clause);
    if (event.kind === 'retract' || !span) changed.add(indicator);
    if (event.kind === 'retract') removed.add(event.clause);
    else (isFirst ? front : back).push(event.clause);
  }
  const predicates = new Map<string, DynamicPredicate>();
  for (const indicator of [...(record.header.dynamic ?? []), ...changed])
    predicates.set(indicator, { clauses: [], isChanged: changed.has(indicator) });
  for (const clause of [...front.reverse(), ...back]) {
    const info = record.clauses.get(clause);
    if (!removed.has(clause)) predicates.get(info.indicator)?.clauses.push(info);
  }
  return predicates;
}
