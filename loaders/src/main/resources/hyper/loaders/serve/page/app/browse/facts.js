// What is known about a term: the sections of its panel. `apply` takes an edit of edits.js.

import {h, section} from '../base/dom.js';
import {say, sayOr, time} from '../base/words.js';
import * as edits from '../edit/edits.js';
import {graphText, named, originBadge, quotation, scoreBadge, termChips, termLink} from '../terms/names.js';
import {editButton, pairRow} from './pair.js';

export function parentsSection(term, apply) {
  return section(say('parents'), term.parents.length === 0 && h('p.hint', say('parents.none')),
    term.parents.map(parent => {
      const place = [{term, parent}];
      return pairRow(term, parent, [termLink(parent), originBadge(parent.origin), scoreBadge(parent.score)], [
        parent.origin === 'curator'
          ? editButton('edit.withdraw', () => apply(() => edits.withdraw(term, parent)))
          : editButton('edit.accept', () => apply(() => edits.accept(place)), 'yes'),
        editButton('edit.reject', () => apply(() => edits.reject(place)), 'no'),
        editButton('edit.move', () => apply(() => edits.move(place, candidatesOf(term)))),
      ]);
    }));
}

/** The tags and the words in sentences that might have been the term's class, but are not. */
export function candidatesSection(term, apply) {
  return section(say('candidates'), otherClasses(term).map(parent => {
    const place = [{term, parent}];
    const state = parent.state ?? 'text';
    const badge = h('span.badge', {'data-tone': state}, say(`candidate.${state}`));
    return pairRow(term, parent, [termLink(parent), badge], [
      editButton('edit.accept', () => apply(() => edits.accept(place)), 'yes'),
      state === 'rejected'
        ? editButton('edit.withdraw', () => apply(() => edits.withdraw(term, parent)))
        : editButton('edit.reject', () => apply(() => edits.reject(place)), 'no'),
    ]);
  }));
}

/** The classes to suggest when the term is moved. */
export function candidatesOf(term) {
  return otherClasses(term).filter(other => other.state !== 'rejected');
}

export function synonymsSection(term, apply) {
  return section(say('synonyms'), term.synonyms.length > 0 && h('div.chips', term.synonyms.map(synonym =>
    h('span.synonym', {title: synonym.reason}, graphText(synonym.term), originBadge(synonym.origin),
      editButton('edit.partOne', () => apply(() => edits.partPairs([[synonym, term]])))))));
}

export function sensesSection(term) {
  return section(say('senses'), termChips(term.senses));
}

export function evidenceSection(term) {
  return section(say('evidence'), term.evidence.flatMap(hypernym =>
    hypernym.sentences.map(sentence => quotation(sentence, [term.term, hypernym.term]))));
}

export function historySection(events) {
  return section(say('history'), events.length > 0 && h('table.history', h('tbody', events.map(event => h('tr',
    h('td.muted', time(event.at)),
    h('td', h('span.badge', {'data-tone': event.action}, sayOr(`action.${event.action}`, event.action))),
    h('td', termOrRule(event.hyponym), ' → ', termOrRule(event.hypernym)),
    h('td.muted', event.by ?? say('run', {run: String(event.run)})))))));
}

function termOrRule(name) {
  return name.startsWith('*') ? graphText(name) : termLink(named(name));
}

function otherClasses({parents, tags, evidence}) {
  const all = [...parents, ...tags, ...evidence];
  return all.filter((other, i) => i >= parents.length && all.findIndex(({ref}) => ref === other.ref) === i);
}
