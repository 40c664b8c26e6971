// A row about a term and one class, which unfolds the reasons for and against the pair.

import {button, fill, h} from '../base/dom.js';
import {rows} from '../base/graph.js';
import {pageLanguage, say} from '../base/words.js';
import {graphText, quotation} from '../terms/names.js';

export function pairRow(term, parent, label, buttons) {
  const reasons = h('div.reasons', {hidden: true});
  const why = button(say('why'), async () => {
    if (reasons.hidden) {
      fill(reasons, await explanation(term, parent));
    }
    reasons.hidden = !reasons.hidden;
    why.setAttribute('aria-expanded', !reasons.hidden);
  }, {look: 'quiet.small.why', 'aria-expanded': 'false'});
  return h('div.pair', h('div.line', label, why, h('span.actions', buttons)), reasons);
}

export function editButton(label, action, tone = 'plain') {
  return button(say(label), action, {look: `small.${tone}`});
}

async function explanation(term, parent) {
  const parts = await rows('explain', {hyponym: term.ref, hypernym: parent.ref, config: {locale: pageLanguage}});
  const of = name => parts.filter(({part}) => part === name);
  return [
    of('verdict').map(({text}) => h('p', text)),
    h('ul', of('reason').map(({text, value}) => h(value < 0 ? 'li.against' : 'li.for', text))),
    of('sentence').map(sentence => quotation(sentence, [term.term, parent.term])),
    of('title').map(({text}) => h('blockquote', decidingWords(text))),
  ];
}

/** In a product's title, hyper.explain puts the words that decided between these brackets. */
function decidingWords(title) {
  return graphText(title.split(/⟦(.*?)⟧/).map((part, i) => (i % 2 ? h('mark', part) : part)));
}
