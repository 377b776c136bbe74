// Builds the bundles in dist/. With arguments, only those: `npm run build -- cli worker`.
import { build } from 'esbuild';
import { sealTau } from './seal-tau.mjs';

const node = { platform: 'node', format: 'cjs', target: 'node20', outExtension: { '.js': '.cjs' } };

const BUNDLES = {
  extension: { ...node, entry: 'client/src/host/extension.ts', external: ['vscode'] },
  panel: { platform: 'browser', format: 'iife', target: 'es2022', entry: 'client/src/panel/main.tsx' },
  server: { ...node, entry: 'server/src/entry/server.ts' },
  worker: { ...node, entry: 'server/src/entry/worker.ts' },
  cli: { ...node, entry: 'server/src/entry/cli.ts', banner: { js: '#!/usr/bin/env node' } },
};

const requested = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);

await sealTau('out/tau.cjs');
await Promise.all(
  requested.map((name) => {
    const { entry, ...options } = BUNDLES[name];
    return build({
      ...options,
      entryPoints: { [name]: entry },
      outdir: 'dist',
      bundle: true,
      charset: 'utf8',
    });
  }),
);
