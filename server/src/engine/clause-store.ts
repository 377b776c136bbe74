// The user's clauses live in Tau's modules. This keeps them there, and keeps a prepared copy beside them.
import pl, { type TauModule, type TauRule } from '#tau';
import { RunnableClause } from './machine/resolution';
import type { ClauseOrigin } from './stored-clause';
import type { Struct, Value } from './terms/values';

export class ClauseList {
  /** A running call keeps this array and its length: appending is done in place, any other change on a copy. */
  clauses: RunnableClause[] = [];

  constructor(
    private readonly rules: TauRule[],
    private readonly prepared: WeakMap<TauRule, RunnableClause>,
  ) {
    this.refresh();
  }

  refresh(): void {
    this.clauses = this.rules.map((rule) => this.prepared.get(rule) ?? this.prepare(rule));
  }

  add(head: Struct, body: Value | null, origin: ClauseOrigin, isFirst: boolean): RunnableClause {
    const clause = this.prepare(new pl.type.Rule(head, body), origin);
    if (isFirst) {
      this.rules.unshift(clause.rule);
      this.clauses = [clause, ...this.clauses];
    } else {
      this.rules.push(clause.rule);
      this.clauses.push(clause);
    }
    return clause;
  }

  /** False if it is gone already. */
  remove(clause: RunnableClause): boolean {
    const index = this.clauses.indexOf(clause);
    if (index < 0) return false;
    this.rules.splice(index, 1);
    this.clauses = this.clauses.toSpliced(index, 1);
    return true;
  }

  /** Returns the clauses that it removed. */
  removeAll(test: (clause: RunnableClause) => boolean): RunnableClause[] {
    const removed = new Set(this.clauses.filter(test));
    this.clauses = this.clauses.filter((clause) => !removed.has(clause));
    this.rules.length = 0;
    for (const { rule } of this.clauses) this.rules.push(rule);
    return [...removed];
  }

  private prepare(rule: TauRule, origin?: ClauseOrigin): RunnableClause {
    const clause = new RunnableClause(rule, origin);
    this.prepared.set(rule, clause);
    return clause;
  }
}

export class ClauseStore {
  /** An asserted clause is numbered after those of the file. */
  readonly lastNumber = { fact: 0, rule: 0 };
  private readonly lists = new Map<TauRule[], ClauseList>();
  private readonly prepared = new WeakMap<TauRule, RunnableClause>();

  listOf(rules: TauRule[]): ClauseList {
    let list = this.lists.get(rules);
    if (!list) this.lists.set(rules, (list = new ClauseList(rules, this.prepared)));
    return list;
  }

  clausesOf(module: TauModule): RunnableClause[] {
    return Object.values(module.rules).flatMap((rules) =>
      Array.isArray(rules) ? this.listOf(rules).clauses : [],
    );
  }

  /** Reads Tau's modules anew, in case they were changed through Tau's own API. */
  refresh(): void {
    for (const list of this.lists.values()) list.refresh();
  }
}
