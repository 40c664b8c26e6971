// The page's own words, and numbers and times, in the curator's language.

import en from '../words/en.js';
import ja from '../words/ja.js';
import zh from '../words/zh.js';
import {stored} from './stored.js';

const WORDS = {en, ja, zh};

export const LANGUAGE_NAMES = {en: 'English', ja: '日本語', zh: '中文'};

export const pageLanguage = [stored('language'), ...navigator.languages.map(tag => tag.split('-')[0])]
  .find(code => code in WORDS) ?? 'en';

/**
 * A phrase as a list of parts, with each {name} replaced by its value, which may be an element.
 * A phrase that is a pair has a form for a count of one, and a form for other counts.
 */
export function phrase(key, values = {}) {
  const forms = [WORDS[pageLanguage][key] ?? key].flat();
  const template = values.count === 1 ? forms[0] : forms.at(-1);
  return template.split(/\{(\w+)\}/).map((part, i) => {
    const value = i % 2 ? values[part] : part;
    return typeof value === 'number' ? number(value) : value;
  });
}

/** A phrase as text. */
export function say(key, values) {
  return phrase(key, values).join('');
}

/** The word for one of Hyper's codes, or the fallback if the page has none. */
export function sayOr(key, fallback) {
  return key in WORDS[pageLanguage] ? say(key) : fallback;
}

export function number(value) {
  return value.toLocaleString(pageLanguage);
}

export function percent(share) {
  return share.toLocaleString(pageLanguage, {style: 'percent'});
}

/** Reads a time as Neo4j writes it, which may end in the name of its zone. */
export function parseTime(text) {
  return new Date(text.replace(/\[.*/, ''));
}

export function time(text) {
  return parseTime(text).toLocaleString(pageLanguage, {dateStyle: 'medium', timeStyle: 'short'});
}
