import { asWritten } from '../../program/grammar-rules';
import type { Term } from '../../syntax/term';
import type { ClauseInfo, ConstantUse, SiteInfo } from '../../trace/chunk';
import { spanInFile } from '../query-text';
import type { SourceSpelling } from '../source-spelling';

/** More of a goal than this is never shown. */
const MAX_STRUCTURES = 80;
const MAX_CONSTANTS = 10;

function excerpt(whole: Term): Term {
  let budget = MAX_STRUCTURES;
  const cut = (term: Term): Term => {
    if (term.kind !== 'compound') return term;
    return budget-- > 0
      ? { ...term, args: term.args.map(cut) }
      : { kind: 'variable', name: '…', span: term.span };
  };
  return cut(whole);
}

function constantsIn(term: Term, spelling: SourceSpelling): ConstantUse[] {
  return spelling
    .constantsIn(term)
    .slice(0, MAX_CONSTANTS)
    .map(({ name, value }) => ({ name, value: excerpt(value) }));
}

export function describeSite(site: Term, spelling: SourceSpelling): SiteInfo {
  const written = asWritten(site);
  const source = excerpt(written);
  return {
    span: spanInFile(site),
    source,
    spelled: spelling.restored(source),
    constants: constantsIn(source, spelling),
    isGrammar: written !== site,
    isInOrelse: spelling.isInOrelse(site),
  };
}

/** Undefined for a clause without constants, which the record's own terms show well. */
export function spellClause(
  head: Term,
  body: Term | undefined,
  spelling: SourceSpelling,
): ClauseInfo['spelled'] {
  const headConstants = constantsIn(head, spelling);
  if (headConstants.length === 0 && (!body || spelling.constantsIn(body).length === 0)) return undefined;
  return {
    head: spelling.restored(excerpt(head)),
    body: body && spelling.restored(excerpt(body)),
    headConstants,
  };
}
