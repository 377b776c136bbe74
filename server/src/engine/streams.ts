// Text on Tau's streams.
import type { TauChannel, TauSession, TauStream } from '#tau';
import { domainError, existenceError, permissionError } from './errors';
import { atomName, type Value } from './terms/values';

export type OpenStream = TauStream & { stream: TauChannel };

export function streamOf(session: TauSession, term: Value, direction: 'input' | 'output'): OpenStream {
  const alias = atomName(term);
  if (alias === undefined && !('stream' in term)) throw domainError('stream_or_alias', term);
  const stream = alias === undefined ? (term as TauStream) : session.streams[alias];
  if (!stream?.stream) throw existenceError('stream', term);
  if (!stream[direction]) throw permissionError(direction, 'stream', term);
  return stream as OpenStream;
}

/** Moves the stream's position and counters past text that was read or written. */
export function advance(stream: TauStream, text: string): void {
  const lastBreak = text.lastIndexOf('\n');
  if (typeof stream.position === 'number') stream.position += text.length;
  stream.char_count += text.length;
  if (lastBreak >= 0) stream.line_count += text.split('\n').length - 1;
  stream.line_position = lastBreak < 0 ? stream.line_position + text.length : text.length - lastBreak - 1;
}

export function put(session: TauSession, target: Value, text: string): true {
  const stream = streamOf(session, target, 'output');
  stream.stream.put?.(text, stream.position);
  advance(stream, text);
  return true;
}

/** The line that starts `ahead` characters past the stream's position; empty at the end of the stream. */
export function nextLine({ stream, position }: OpenStream, ahead: number): string {
  let line = '';
  while (typeof position === 'number' && !line.endsWith('\n')) {
    const character = stream.get?.(1, position + ahead + line.length);
    if (!character || character === 'end_of_stream') break;
    line += character;
  }
  return line;
}
