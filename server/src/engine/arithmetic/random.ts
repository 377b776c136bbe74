// Random numbers come from the Tau session's generator, so that one seed decides them all.
import type { TauThread } from '#tau';
import { bitLength } from './numbers';

const BITS_PER_DRAW = 32;
/** Drawing this many more bits than the bound has makes the remainder's bias negligible. */
const SPARE_BITS = 20;

export function randomFraction(thread?: TauThread): number {
  return thread ? thread.get_random_generator().next() : Math.random();
}

/** From 0 up to, and not including, `bound`. */
export function randomBelow(bound: bigint, thread?: TauThread): bigint {
  const draws = Array.from({ length: Math.ceil((bitLength(bound) + SPARE_BITS) / BITS_PER_DRAW) }, () =>
    Math.floor(randomFraction(thread) * 2 ** BITS_PER_DRAW)
      .toString(16)
      .padStart(BITS_PER_DRAW / 4, '0'),
  );
  return BigInt(`0x${draws.join('')}`) % bound;
}
