// Builds the bundles in dist/. With arguments, only those: `npm run build -- cli worker`.
import { writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { bundledPackages, licenseNotices } from './licenses.mjs';
import { sealTau } from './seal-tau.mjs';

const node = { platform: 'node', format: 'cjs', target: 'node20', outExtension: { '.js': '.cjs' } };

const BUNDLES = {
  extension: { ...node, entry: 'client/src/host/extension.ts', external: ['vscode'] },
  panel: { platform: 'browser', format: 'iife', target: 'es2022', entry: 'client/src/panel/main.tsx' },
  server: { ...node, entry: 'server/src/entry/server.ts' },
  // Tau-Prolog's own `!== {}` would put a warning in the output of every install.
  worker: { ...node, entry: 'server/src/entry/worker.ts', logOverride: { 'equals-new-object': 'silent' } },
  'worker-host': { ...node, entry: 'server/src/entry/worker-host.ts' },
  cli: { ...node, entry: 'server/src/entry/cli.ts', banner: { js: '#!/usr/bin/env node' } },
};

// These arrive inside other bundles, so no metafile names them: Tau in out/tau.cjs, the rest in minimatch.
const PREBUNDLED = ['tau-prolog', '@isaacs/nonrecursive-glob-match', 'balanced-match', 'brace-expansion'].map(
  (name) => `node_modules/${name}`,
);

async function bundle(name) {
  const { entry, ...options } = BUNDLES[name];
  const { metafile } = await build({
    ...options,
    entryPoints: { [name]: entry },
    outdir: 'dist',
    bundle: true,
    charset: 'utf8',
    metafile: true,
  });
  return metafile;
}

const requested = process.argv.slice(2);
const isFullBuild = requested.length === 0;
// A worker is started through its host.
if (requested.includes('worker')) requested.push('worker-host');

const unknown = requested.find((name) => !Object.hasOwn(BUNDLES, name));
if (unknown !== undefined) {
  console.error(`No bundle is named "${unknown}". Choose from: ${Object.keys(BUNDLES).join(', ')}.`);
  process.exit(2);
}

await sealTau('out/tau.cjs');
const metafiles = await Promise.all((isFullBuild ? Object.keys(BUNDLES) : requested).map(bundle));
if (isFullBuild) {
  const notices = await licenseNotices([...PREBUNDLED, ...bundledPackages(metafiles)]);
  await writeFile('dist/THIRD-PARTY-LICENSES.txt', notices);
}
