import { createConnection } from 'vscode-languageserver/node';
import { startServer } from '../lsp/server';
import { NodeWorker } from './node-worker';

startServer(createConnection(), () => new NodeWorker());
