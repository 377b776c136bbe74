import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { languageOf } from '../../server/src/messages/translator';

const folder = new URL('../../server/src/messages/', import.meta.url);

/** The names of the values that a message uses. */
function placeholders(elements) {
  return elements.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...Object.values(options).flatMap((option) => placeholders(option.value)),
  ]);
}

describe('the message catalogues', () => {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ts') && name !== 'translator.ts')) {
    it(`${file} has every message in three languages, with the same placeholders`, async () => {
      const entries = Object.values(await import(new URL(file, folder).href)).flatMap(Object.entries);
      assert.notEqual(entries.length, 0);
      for (const [key, translations] of entries) {
        const [english, ...others] = ['en', 'ru', 'es'].map((language) => {
          const format = new IntlMessageFormat(translations[language], language, undefined, {
            ignoreTag: true,
          });
          return new Set(placeholders(format.getAst()));
        });
        for (const other of others) assert.deepEqual(other, english, key);
      }
    });
  }

  it('picks a language for a locale', () => {
    assert.deepEqual(['ru_RU.UTF-8', 'es-MX', 'ES', 'de', undefined].map(languageOf), [
      'ru',
      'es',
      'es',
      'en',
      'en',
    ]);
  });
});
