// The rows of hyper.status, and how they are shown.

import {button, h} from '../base/dom.js';
import {rows} from '../base/graph.js';
import {stored} from '../base/stored.js';
import {number, parseTime, say, sayOr, time} from '../base/words.js';

export async function readStatus() {
  // Without a profile, hyper.status also tells of every profile's graph.
  const {profile} = stored('login');
  const all = (await rows('status')).filter(row => profile || !row.profile);
  const of = kind => all.filter(row => row.kind === kind);
  return {
    runs: of('run'),
    sources: of('source'),
    mayHaveProducts: Boolean(profile) || of('source').some(row => row.details.kind === 'products'),
    problem: of('problem')[0],
    running: all.find(row => row.state === 'running'),
    hasNewText: of('text').some(row => row.state === 'stale'),
    model: of('model').length === 0 ? 'none' : (of('model').some(row => row.state === 'current') ? 'current' : 'stale'),
  };
}

/** Takes the running job's row, or nothing if it has not yet shown up. */
export function progress(running) {
  const {step = 'reading', done, total} = running?.details ?? {};
  const seconds = running ? Math.max(0, Math.round((Date.now() - parseTime(running.at)) / 1000)) : 0;
  return h('div.progress',
    h('div.line', h('strong', sayOr(`step.${step}`, step)), total && `${number(done)} / ${number(total)}`,
      h('span.actions.muted', say('seconds', {count: seconds}))),
    h('progress', {value: done, max: total, 'aria-label': say('state.running')}));
}

/** Only the latest run that changed edges, and still stands, can be rolled back. */
export function runTable(runs, {showChanges, rollBack}) {
  const hasChanges = ({details}) => details.created + details.updated + details.deleted > 0;
  const latest = runs.find(run => hasChanges(run) && !['rolled back', 'stopped'].includes(run.state));
  const headings = ['runs.run', 'runs.started', 'runs.state', 'action.created', 'action.updated', 'action.deleted'];
  return h('table.runs',
    h('thead', h('tr', headings.map(key => h('th', say(key))), h('td'))),
    h('tbody', runs.map(run => h('tr',
      h('td', String(run.run)),
      h('td', time(run.at)),
      h('td', h('span.badge', {'data-tone': run.state, title: run.details.message}, sayOr(`state.${run.state}`, run.state))),
      ['created', 'updated', 'deleted'].map(change => h('td', number(run.details[change]))),
      h('td', h('span.actions',
        run === latest && run.state !== 'running' && button(say('runs.rollBack'), () => rollBack(run), {look: 'small.no'}),
        hasChanges(run) && button(say('runs.changes'), () => showChanges(run), {look: 'small'})))))));
}

export function sourceList(sources) {
  return sources.length > 0 && h('ul.sources', sources.map(({name, details}) =>
    h('li', {title: name}, h('span.name', name.split(/[/\\]/).at(-1)),
      h('span.count', say('rows', {count: details.rows})))));
}
