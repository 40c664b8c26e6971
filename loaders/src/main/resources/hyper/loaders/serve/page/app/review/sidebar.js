// Beside the question: which questions to ask, and the answers so far.

import {go, link} from '../base/address.js';
import {button, h, section} from '../base/dom.js';
import {number, say} from '../base/words.js';
import {graphText} from '../terms/names.js';
import {pickTerm} from '../terms/pick.js';
import {shortForm} from './card.js';

export const MODES = ['all', 'categories', 'pairs', 'merges', 'senses', 'seeds', 'placements'];

const LISTED_ANSWERS = 8;
const SIGNS = {yes: '✓', no: '✕', skip: '–'};

/** Takes the keys of hyper.review that select questions: mode, and under or within. */
export function scopeSections(scope) {
  const {mode, under, within} = scope;
  const part = under ?? within;
  const option = (label, parameters, isChosen, key) =>
    h('a', {href: link('review', parameters), 'aria-current': isChosen && 'true'}, label, key && h('kbd', key));
  return [
    section(say('review.part'),
      h('div.line',
        button(part ? graphText(part) : say('review.wholeGraph'), () => choosePart(scope),
          {key: 'W', look: 'plain.part', title: say('review.choosePart')}),
        part && button('✕', () => go('review', {mode}), {look: 'quiet', 'aria-label': say('review.wholeGraph')})),
      part && h('nav.menu',
        option(say('review.within'), {mode, within: part}, Boolean(within)),
        option(say('review.under'), {mode, under: part}, Boolean(under)))),
    section(say('review.modes'), h('nav.menu', MODES.map((name, i) =>
      option(say(`mode.${name}`), {...scope, mode: name}, name === mode, String(i + 1))))),
  ];
}

export async function choosePart({mode}) {
  const picked = await pickTerm(say('review.choosePart'), say('review.partHint'));
  if (picked) {
    go('review', {mode, within: picked.ref});
  }
}

/** Takes {question, label} for each answer, oldest first. */
export function answersSection(answers) {
  const count = label => answers.filter(answer => answer.label === label).length;
  return section(say('review.answers'),
    h('div.tally', Object.keys(SIGNS).map(label =>
      h('div', {'data-tone': label}, h('strong', number(count(label))), say(`answer.${label}`)))),
    h('ol.answers', answers.slice(-LISTED_ANSWERS).reverse().map(({question, label}) =>
      h('li', h('span', {'data-tone': label, role: 'img', 'aria-label': say(`answer.${label}`)}, SIGNS[label]),
        graphText(shortForm(question))))));
}
