// Turns facts into words. A template such as '**{mover} wins** by taking {take}.' is split before
// its facts are put in, so a fact is always text, whatever it holds.
import { grouped } from '../lib/validate.js';
import { wordingFor } from './languages.js';
import { addressing, isYou, withSmallYou } from './you.js';

/**
 * @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Template The forms of a plural
 *   are chosen by the fact `count`.
 * @typedef {{ [section: string]: { [name: string]: Template | undefined } | undefined }} Words
 *
 * @typedef {{ key: string, facts?: Facts }} Message The key is `section.name`.
 * @typedef {{ player: number }} Player 0 moves first.
 * @typedef {string | number | bigint | Player | Message | readonly (string | number | Message)[]} Fact
 * @typedef {{ [name: string]: Fact }} Facts
 * @typedef {{ text: string, bold?: boolean, player?: number }} Span
 */

/** @param {string} key @param {Facts} [facts] @returns {Message} */
export const message = (key, facts) => ({ key, facts });

const MAX_QUOTED = 40;
/** @param {string} text */
const quoted = (text) =>
  JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text);

/** @param {Words} words @param {string} key */
function lookUp(words, key) {
  const [section, name] = key.split('.');
  return words[section]?.[name];
}

/** @template Made @param {(key: string) => Made} make @returns {(key: string) => Made} */
function remembered(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}
const numberFormat = remembered((tag) => new Intl.NumberFormat(tag));
const pluralRules = remembered((tag) => new Intl.PluralRules(tag));

/** A page's first use of Intl takes a quarter of a figure's load, and English counts need none of it.
 * @param {string} tag @param {number | bigint} number */
const isPlain = (tag, number) => tag === 'en' && Number.isSafeInteger(number) && number >= 0;

/** @param {string} tag @param {number | bigint} number */
const numeral = (tag, number) =>
  isPlain(tag, number) ? grouped(Number(number)) : numberFormat(tag).format(number);

/** @param {string} tag @param {number} count */
function pluralForm(tag, count) {
  if (isPlain(tag, count)) return count === 1 ? 'one' : 'other';
  return pluralRules(tag).select(count);
}

/** A template's runs of text and its facts. A page of figures says each template many times. */
const piecesOf = remembered((template) =>
  template.split('**').flatMap((run, at) =>
    run.split(/(\{\w+(?::\w+)?\})/).map((text, index) => {
      const [name, format] = index % 2 ? text.slice(1, -1).split(':') : [];
      return { text, name, format, bold: at % 2 === 1 };
    }),
  ),
);

/** @param {Span[]} spans */
const joined = (spans) => spans.map(({ text }) => text).join('');

/**
 * A fact may name a format: `{text:quoted}`, `{moves:or}` or `:and`, `{mover:pronoun}`, or an entry of the
 * section `counts`, as in `{n:stones}`.
 * @param {Words} english What a language lacks is said from these.
 * @param {object} [options]
 * @param {string | null} [options.lang] A language that is not loaded gives English.
 * @param {string[] | null} [options.players] Names in place of those in the section `players`.
 * @param {Record<string, Words>} [options.builtIn] Languages that need not be loaded.
 */
export function speakerFor(english, { lang, players, builtIn } = {}) {
  const { tag, layers } = wordingFor(lang, builtIn);
  // The English is British, with no comma before "or".
  const listLocale = tag === 'en' ? 'en-GB' : tag;
  const you = /^en\b/.test(tag) ? (players ?? []).findIndex(isYou) : -1;

  /** @param {string} key @param {Fact} [count] */
  function template(key, count) {
    const words = layers.find((layer) => lookUp(layer, key) !== undefined);
    const found = lookUp(words ?? english, key);
    if (found === undefined) throw new TypeError(`There are no words for ${key}`);
    if (typeof found === 'string') return found;
    return found[pluralForm(words ? tag : 'en', Number(count))] ?? found.other;
  }

  /** @param {Fact} fact @param {string} [format] @returns {Span[]} */
  function spansOfFact(fact, format) {
    if (typeof fact === 'string') return [{ text: format === 'quoted' ? quoted(fact) : fact }];
    if (typeof fact !== 'object') {
      if (format) return spansOf(message(`counts.${format}`, { count: fact }));
      return [{ text: numeral(tag, fact) }];
    }
    if ('key' in fact) return spansOf(fact);
    if ('player' in fact) {
      // Nothing is known of those whom an author names, so their names stand in for pronouns.
      const pronoun = format === 'pronoun' && !players;
      const key = `players.${fact.player ? 'second' : 'first'}${pronoun ? 'Pronoun' : ''}`;
      const text = players?.[fact.player] ?? `${template(key)}`;
      return [pronoun ? { text } : { text, player: fact.player }];
    }
    const items = fact.map((item) => joined(spansOfFact(item)));
    const type = format === 'or' ? 'disjunction' : format === 'and' && 'conjunction';
    return [
      { text: type ? new Intl.ListFormat(listLocale, { type }).format(items) : items.join(', ') },
    ];
  }

  /** @param {Message} said @returns {Span[]} */
  function spansOf({ key, facts = {} }) {
    const yours = Object.keys(facts).filter((name) => Object(facts[name]).player === you);
    const pieces = piecesOf(yours.reduce(addressing, `${template(key, facts.count)}`));
    /** @type {Span[]} */
    const said = [];
    for (const { text, name, format, bold } of pieces) {
      const spans =
        name && Object.hasOwn(facts, name) ? spansOfFact(facts[name], format) : [{ text }];
      for (const span of spans) if (span.text) said.push(bold ? { ...span, bold } : span);
    }
    return said;
  }

  /** @param {Span[]} said */
  const cased = (said) => (you < 0 ? said : withSmallYou(said));
  /** @param {Message} said */
  const spans = (said) => cased(spansOf(said));
  /** @param {string} key @param {Facts} [facts] */
  const say = (key, facts) => joined(spans(message(key, facts)));
  return Object.assign(say, {
    lang: tag,
    spans,
    /** @param {Fact} fact */
    text: (fact) => joined(cased(spansOfFact(fact))),
  });
}

/** @typedef {ReturnType<typeof speakerFor>} Speaker */
