import { asWritten } from '../../program/grammar-rules';
import type { Term } from '../../syntax/term';
import type { SiteInfo } from '../../trace/chunk';
import { spanInFile } from '../query-text';
import type { SourceSpelling } from '../source-spelling';

/** More of a goal than this is never shown. */
const MAX_STRUCTURES = 80;

export function describeSite(site: Term, spelling: SourceSpelling): SiteInfo {
  let budget = MAX_STRUCTURES;
  const excerpt = (term: Term): Term => {
    if (term.kind !== 'compound') return term;
    return budget-- > 0
      ? { ...term, args: term.args.map(excerpt) }
      : { kind: 'variable', name: '…', span: term.span };
  };
  const written = asWritten(site);
  const source = excerpt(written);
  return { span: spanInFile(site), source, spelled: spelling.restored(source), isGrammar: written !== site };
}
