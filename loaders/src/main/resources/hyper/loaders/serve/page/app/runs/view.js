// Runs: previewing, extracting, rolling back and downloading.

import {confirm} from '../base/dialog.js';
import {button, fill, h, section} from '../base/dom.js';
import {download, rows} from '../base/graph.js';
import {latestOnly} from '../base/latest.js';
import {clearNotice, notify} from '../base/notice.js';
import {say} from '../base/words.js';
import {offerDownload} from '../terms/download.js';
import {changeList} from './changes.js';
import {progress, readStatus, runTable, sourceList} from './status.js';

const POLL_MILLIS = 1000;

export class RunsView {
  #controls = h('div.card', {tabindex: -1});
  #result = h('div.card.result', {hidden: true, tabindex: -1});
  #runs = h('div.card');
  #sources = h('div');
  #products = button(say('products'), () => download('table/products.xlsx', {}, 'products.xlsx'), {hidden: true});
  #latest = latestOnly();
  #timer;
  #status;

  /** Whether a job that this page started is under way. */
  #isWorking = false;

  element = h('div.runs-view',
    h('div', this.#controls, this.#result, this.#runs),
    h('div.card', section(say('download'),
      button(say('download.taxonomy'), offerDownload, {key: 'D'}),
      h('p.hint', say('download.branchHint')),
      this.#products,
      button(say('download.decisions'), downloadDecisions),
      h('p.hint', say('download.decisionsHint'))), this.#sources));

  async show() {
    this.#controls.focus();
    await this.#poll();
  }

  shortcuts() {
    return {
      p: () => this.#preview(),
      e: () => this.#extract(),
      d: () => offerDownload(),
      Escape: () => this.#closeResult(),
    };
  }

  get #isBusy() {
    return !this.#status || this.#isWorking || Boolean(this.#status.running);
  }

  /** Also follows a job that another curator or a command has started. */
  async #poll() {
    clearTimeout(this.#timer);
    const status = await this.#latest(readStatus());
    const runsChanged = JSON.stringify(status.runs) !== JSON.stringify(this.#status?.runs);
    this.#status = status;
    this.#drawControls();
    if (runsChanged) {
      this.#drawRuns();
    }
    this.#products.hidden = !status.mayHaveProducts;
    fill(this.#sources, section(say('runs.sources'), sourceList(status.sources)));
    if (this.#isBusy && this.element.isConnected) {
      this.#timer = setTimeout(() => this.#poll(), POLL_MILLIS);
    }
  }

  #drawControls() {
    const {model, problem, running, hasNewText} = this.#status;
    this.element.setAttribute('aria-busy', this.#isBusy);
    fill(this.#controls,
      h('h1', say('runs.title')),
      h('p.lead', say(`model.${model}`)),
      problem && h('p.problem', problem.details.message),
      this.#isBusy ? progress(running) : h('div.line',
        button(say('runs.preview'), () => this.#preview(), {key: 'P', look: 'primary'}),
        button(say('runs.extract'), () => this.#extract(), {key: 'E'}),
        hasNewText && button(say('runs.mine'), () => this.#work('mine'))));
  }

  #drawRuns() {
    const {runs} = this.#status;
    this.#runs.hidden = runs.length === 0;
    fill(this.#runs, section(say('runs.earlier'), runTable(runs, {
      showChanges: ({run}) => this.#showChanges(run),
      rollBack: ({run}) => this.#rollBack(run),
    })));
  }

  async #preview() {
    if (this.#isBusy) {
      return;
    }
    const changes = await this.#work('preview');
    const blocked = changes.some(row => row.blocked);
    this.#showResult(say('preview.title'),
      button(say(blocked ? 'preview.force' : 'preview.write'), () => this.#extract(blocked),
        {look: blocked ? 'no' : 'primary'}),
      h(blocked ? 'p.problem' : 'p.hint', say(blocked ? 'preview.blocked' : 'preview.hint')),
      changeList(changes));
  }

  async #extract(force = false) {
    if (this.#isBusy) {
      return;
    }
    const before = this.#status.runs[0]?.run;
    const [summary] = await this.#work('extract', {config: {force}}).catch(failure => {
      const [latest] = this.#status.runs;
      throw latest?.run !== before && latest.state === 'stopped' ? new Error(say('runs.stopped')) : failure;
    });
    notify(say('runs.extracted', summary));
    await this.#showChanges(summary.run);
  }

  async #rollBack(run) {
    const name = {run: String(run)};
    if (await confirm(say('rollBack.title', name), say('rollBack.explanation'), say('runs.rollBack'))) {
      await this.#work('rollback', {run});
      notify(say('rollBack.done', name));
    }
  }

  async #showChanges(run) {
    this.#showResult(say('changes.title', {run: String(run)}),
      button(say('changes.download'), () => download('table/changes.csv', {run}, `run-${run}.csv`)),
      changeList(await rows('changesByClass', {run})));
  }

  #showResult(title, action, ...content) {
    fill(this.#result, h('div.line', h('h2', title),
      h('span.actions', action, button(say('close'), () => this.#closeResult(), {key: 'Esc', look: 'quiet'}))), content);
    this.#result.hidden = false;
    this.#result.focus({preventScroll: true});
    this.element.scrollTop = 0;
  }

  #closeResult() {
    clearNotice();
    this.#result.hidden = true;
    this.#controls.focus();
  }

  /** Runs a long statement, and shows its progress meanwhile. */
  async #work(statement, parameters) {
    this.#closeResult();
    this.#isWorking = true;
    this.#drawControls();
    this.#timer = setTimeout(() => this.#poll(), POLL_MILLIS);
    try {
      return await rows(statement, parameters);
    } finally {
      this.#isWorking = false;
      await this.#poll();
    }
  }
}

/** It is the curators' backup, so it holds every language, and not only the one that is shown. */
function downloadDecisions() {
  return download('table/decisions.xlsx', {config: {lang: undefined}}, 'decisions.xlsx');
}
