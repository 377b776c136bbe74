import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

/** Waits until `read` gives `expected`, for what a locator cannot wait for. */
export async function eventually<Value>(read: () => Promise<Value>, expected: Value): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  let actual = await read();
  while (!isDeepStrictEqual(actual, expected) && Date.now() < deadline) {
    await setTimeout(POLL_MS);
    actual = await read();
  }
  assert.deepEqual(actual, expected);
}
