// One question with its context.

import {h, section} from '../base/dom.js';
import {say, sayOr} from '../base/words.js';
import {marked, named, quotation, scoreBadge, termChips} from '../terms/names.js';

export function card({kind, question, hyponym, hypernym, score, affected, context}) {
  const names = [hyponym, hypernym];
  const chips = (title, list) => section(say(title, {hyponym, hypernym}), termChips(list.map(named)));
  return h('article.card.question',
    h('div.line',
      h('span.badge', {'data-tone': 'kind'}, sayOr(`kind.${kind}`, kind)),
      context.written && h('span.badge', say('review.written')),
      h('span.actions.muted', say('review.affected', {count: affected}), scoreBadge(score))),
    h('h1', marked(question, names)),
    h('div.context',
      section(say('review.reasons'),
        context.reasons.length > 0 && h('ul', context.reasons.map(reason => h('li', reason)))),
      section(say('evidence'), context.sentences.map(sentence => quotation(sentence, names))),
      chips('review.tags', context.tags),
      chips('review.classes', context.classes),
      chips('review.members', context.members)));
}

/** A question in a few characters, for the list of answers. */
export function shortForm({kind, hyponym, hypernym}) {
  if (kind === 'category') {
    return say('review.membersOf', {hypernym});
  }
  return `${hyponym} ${kind === 'merge' ? '=' : '→'} ${hypernym}`;
}
