import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGES, type Code, type Language, type RichText } from '../protocol/basics';

/** Messages in ICU syntax. The type keeps a message from being added in only one language. */
export type Catalogue<Key extends string = string> = Readonly<
  Record<Key, Readonly<Record<Language, string>>>
>;

export type MessageArguments = Readonly<Record<string, string | number | Code | RichText>>;

export class Translator<Key extends string> {
  private readonly formats = new Map<Key, IntlMessageFormat>();

  constructor(
    private readonly catalogue: Catalogue<Key>,
    readonly language: Language,
  ) {}

  rich(key: Key, values: MessageArguments = {}): RichText {
    const formatted = this.formatOf(key).format<Code | RichText>(values);
    return [formatted].flat(2);
  }

  text(key: Key, values: MessageArguments = {}): string {
    return plainText(this.rich(key, values));
  }

  private formatOf(key: Key): IntlMessageFormat {
    let format = this.formats.get(key);
    if (!format) {
      format = new IntlMessageFormat(this.catalogue[key][this.language], this.language, undefined, {
        ignoreTag: true,
      });
      this.formats.set(key, format);
    }
    return format;
  }
}

export function plainText(text: RichText): string {
  return text.map((part) => (typeof part === 'string' ? part : part.code)).join('');
}

/** The language for a locale such as `ru`, `es-MX` or `ru_RU.UTF-8`; English for any that we lack. */
export function languageOf(locale: string | undefined): Language {
  const prefix = locale?.toLowerCase().split(/[-_.]/)[0];
  return LANGUAGES.find((language) => language === prefix) ?? 'en';
}
