import { workspace, type Disposable } from 'vscode';
import page from '../../../docs/diagnostics.md';
import { MANUAL_SCHEME } from '../../../server/src/protocol/manual';

/** The page that the codes of diagnostics link to. */
export function serveManual(): Disposable {
  return workspace.registerTextDocumentContentProvider(MANUAL_SCHEME, {
    provideTextDocumentContent: () => page,
  });
}
