// The direct edges that a run changed or would change, class by class.

import {h} from '../base/dom.js';
import {number, say} from '../base/words.js';
import {named, termLink} from '../terms/names.js';

const ORDER = ['deleted', 'created', 'updated'];

/** Takes a {change, count, classes} for each kind of change. */
export function changeList(changes) {
  const present = ORDER.flatMap(name => changes.filter(({change}) => change === name));
  if (present.length === 0) {
    return h('p.lead', say('changes.none'));
  }
  return present.map(({change, count, classes}) => h('details.changes', {open: change !== 'updated'},
    h('summary', {'data-tone': change}, say(`changes.${change}`, {count})),
    h('div.change-rows', {tabindex: 0},
      classes.map(classRow),
      rest(count - classes.reduce((sum, listed) => sum + listed.count, 0)))));
}

function classRow({hypernym, count, hyponyms}) {
  return h('div.change-row',
    h('strong', termLink(named(hypernym))),
    h('span.count', number(count)),
    h('span.names', hyponyms.map(name => termLink(named(name))), rest(count - hyponyms.length)));
}

function rest(count) {
  return count > 0 && h('span.muted', say('andMore', {count}));
}
