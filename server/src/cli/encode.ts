// Node decodes many encodings, but writes only Unicode.
import { TextDecoder } from 'node:util';

/**
 * The bytes of `after` as the file `bytes`, which reads as `before`, would hold them. Undefined if even `before`
 * does not come back byte for byte.
 */
export function encodedLike(
  bytes: Buffer,
  before: string,
  after: string,
  encoding: string,
): Buffer | undefined {
  const encode = encoderOf(new TextDecoder(encoding));
  // Decoding has dropped the byte order mark.
  const mark = ['', '\ufeff'].find((each) => encode(each + before).equals(bytes));
  return mark === undefined ? undefined : encode(mark + after);
}

function encoderOf(decoder: TextDecoder): (text: string) => Buffer {
  if (decoder.encoding === 'utf-8') return (text) => Buffer.from(text);
  if (decoder.encoding === 'utf-16le') return (text) => Buffer.from(text, 'utf16le');
  if (decoder.encoding === 'utf-16be') return (text) => Buffer.from(text, 'utf16le').swap16();
  const byteOf = new Map(
    Array.from({ length: 256 }, (_, byte) => [decoder.decode(Uint8Array.of(byte)), byte]),
  );
  return (text) => Buffer.from(Array.from(text, (character) => byteOf.get(character) ?? 0));
}
