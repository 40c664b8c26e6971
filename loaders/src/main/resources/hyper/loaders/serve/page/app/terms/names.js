// How terms and their sentences are shown. A term is {term: its name, ref: what finds it again}.

import {address, link} from '../base/address.js';
import {h} from '../base/dom.js';
import {percent, say, sayOr} from '../base/words.js';

/** The term for a name that is all that is known of it. */
export function named(name) {
  return {term: name, ref: name};
}

/** Users' text. Its language chooses between the Japanese and the Chinese shape of a character. */
export function graphText(...content) {
  return h('bdi', {lang: address().lang}, content);
}

export function termLink({term, ref}) {
  return h('a.term', {href: link('browse', {term: ref})}, graphText(term));
}

export function termChips(terms) {
  return terms.length > 0 && h('div.chips', terms.map(termLink));
}

/** A square for a class, and a dot for a member. */
export function termIcon({isClass}) {
  const kind = isClass ? 'class' : 'member';
  return h(`span.icon.${kind}`, {role: 'img', 'aria-label': say(kind), title: say(kind)});
}

export function originBadge(origin) {
  return origin && h('span.badge', {'data-tone': origin}, sayOr(`origin.${origin}`, origin));
}

export function scoreBadge(score) {
  return typeof score === 'number' && h('span.score', {title: say('score')}, percent(score));
}

/** A text with each occurrence of these words marked. */
export function marked(text, words) {
  const literals = words.filter(Boolean).sort((a, b) => b.length - a.length)
    .map(word => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const parts = literals.length ? text.split(new RegExp(`(${literals.join('|')})`, 'i')) : [text];
  return graphText(parts.map((part, i) => (i % 2 ? h('mark', part) : part)));
}

export function quotation({text, document}, words) {
  return h('blockquote', marked(text, words), document && h('cite', graphText(document)));
}
