// One question with its context.

import {h, section} from '../base/dom.js';
import {phrase, say, sayOr} from '../base/words.js';
import {graphText, marked, named, quotation, scoreBadge, termChips} from '../terms/names.js';

export function card(question) {
  const {kind, score, affected, context} = question;
  return h('article.card.question',
    h('div.line',
      h('span.badge', {'data-tone': 'kind'}, sayOr(`kind.${kind}`, kind)),
      context.written && h('span.badge', say('review.written')),
      h('span.actions.muted', say('review.affected', {count: affected}),
        typeof score === 'number' && [` · ${say('score')} `, scoreBadge(score)])),
    (BODIES[kind] ?? pairBody)(question));
}

/** A question in a few characters, for the list of answers. */
export function shortForm({kind, hyponym, hypernym, note}) {
  if (kind === 'category') {
    return say('review.membersOf', {hypernym});
  }
  return `${kind === 'placement' ? note : hyponym} ${kind === 'merge' ? '=' : '→'} ${hypernym}`;
}

/** The term to open in Browse. A product and its category are no terms, but its type is. */
export function termOf({kind, hyponym, hypernym, context}) {
  return {category: hypernym, placement: context.classes[0]}[kind] ?? hyponym;
}

const BODIES = {category: categoryBody, placement: placementBody};

function pairBody({question, hyponym, hypernym, context}) {
  const names = [hyponym, hypernym];
  return [
    h('h1', marked(question, names)),
    h('div.context',
      reasons(context),
      section(say('evidence'), context.sentences.map(sentence => quotation(sentence, names))),
      terms(say('review.tags', {term: hyponym}), context.tags),
      terms(say('review.classes', {term: hyponym}), context.classes),
      terms(say('review.members', {term: hypernym}), context.members)),
  ];
}

/** Most categories are mixed. A plain "no" would be true of them, and would empty the class. */
function categoryBody({hypernym, context}) {
  return [
    h('h1', phrase('category.question', {term: h('mark', graphText(hypernym))})),
    h('div.context',
      terms(say('category.sample'), context.members),
      terms(say('review.classes', {term: hypernym}), context.classes),
      h('p.hint', say('category.effects', {term: hypernym}))),
  ];
}

function placementBody({question, hypernym, note, context}) {
  const texts = list => list.length > 0 && h('ul', list.map(text => h('li', graphText(text))));
  return [
    h('h1.long', marked(question, [note, hypernym])),
    h('div.context',
      reasons(context),
      terms(say('product.type'), context.classes),
      section(say('placement.tags'), context.tags.length > 0
        && h('div.chips', context.tags.map(tag => graphText(tag)))),
      section(say('placement.alike'), texts(context.members))),
  ];
}

function reasons(context) {
  return section(say('review.reasons'),
    context.reasons.length > 0 && h('ul', context.reasons.map(reason => h('li', reason))));
}

function terms(title, names) {
  return section(title, termChips(names.map(named)));
}
