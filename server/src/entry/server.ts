import { createConnection } from 'vscode-languageserver/node';
import { startServer } from '../lsp/server';
import { FILES_BY_URI } from './node-files';
import { NodeWorker } from './node-worker';

startServer(createConnection(), { startWorker: () => new NodeWorker(), fileHost: FILES_BY_URI });
