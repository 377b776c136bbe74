import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { manualLinks, type ManualLinks } from '../lsp/manual';

/** The page is installed beside the folder of the bundles. */
export function installedManual(): ManualLinks {
  const path = join(__dirname, '../docs/diagnostics.md');
  return manualLinks(pathToFileURL(path).href, readFileSync(path, 'utf8'));
}
