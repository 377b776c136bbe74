import { argumentsOf, type Term } from '../syntax/term';

/**
 * Rebuilds a term from its leaves up, without recursion. `roleOf` gives each argument its role from that of
 * its parent, and `change` sees a term after its arguments.
 */
export function mapTerm<Role>(
  term: Term,
  role: Role,
  roleOf: (parent: Term, parentRole: Role, index: number) => Role,
  change: (term: Term, role: Role) => Term,
): Term {
  const open: { term: Term; role: Role; args: Term[] }[] = [];
  let top = { term, role, args: new Array<Term>() };
  for (;;) {
    const next = argumentsOf(top.term)[top.args.length];
    if (next) {
      open.push(top);
      top = { term: next, role: roleOf(top.term, top.role, top.args.length), args: [] };
      continue;
    }
    const done = change(top.term.kind === 'compound' ? { ...top.term, args: top.args } : top.term, top.role);
    const parent = open.pop();
    if (!parent) return done;
    parent.args.push(done);
    top = parent;
  }
}

/** `mapTerm` for a change that is the same everywhere. */
export function mapSubterms(term: Term, change: (term: Term) => Term): Term {
  return mapTerm(term, undefined, () => undefined, change);
}
