import page from '../../../docs/diagnostics.md';
import { manualLinks } from '../lsp/manual';
import { MANUAL_URI } from '../protocol/manual';

export const BUNDLED_MANUAL = manualLinks(MANUAL_URI, page);
