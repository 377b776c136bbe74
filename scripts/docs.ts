// Writes docs/reference/built-ins.md from the catalogue of built-ins: `npm run docs`.
import { writeFile } from 'node:fs/promises';
import { builtInsPage } from './built-ins-page';

void builtInsPage().then((page) => writeFile('docs/reference/built-ins.md', page));
