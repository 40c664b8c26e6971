// The bar at the top: the views, the search and the settings.

import {address, go, link} from '../base/address.js';
import {button, choice, fill, h} from '../base/dom.js';
import {curator} from '../base/login.js';
import {stored} from '../base/stored.js';
import {LANGUAGE_NAMES, say} from '../base/words.js';
import {TermSearch} from '../terms/search.js';
import {showHelp} from './help.js';
import {showSettings} from './settings.js';

const VIEW_KEYS = {browse: 'b', review: 'r', runs: 'u'};

export class Header {
  #languages;
  #tabs = h('nav');
  #graph = h('span.graph');
  #search = new TermSearch(say('search.placeholder'), found => {
    this.#search.clear();
    this.#search.input.blur();
    go('browse', {term: found.ref});
  });

  /** Where the curator left each view, so that its tab leads back there. */
  #left = new Map();

  constructor(languages) {
    this.#languages = languages;
    this.element = h('header.top',
      h('span.brand', h('img', {src: 'app/icon.svg', alt: ''}), 'Hyper'),
      this.#tabs,
      h('div.top-search', {role: 'search'}, this.#search.element, h('kbd', '/')),
      this.#graph,
      button(say('help'), showHelp, {key: '?', look: 'quiet'}),
      button(curator(), showSettings, {look: 'quiet.account', title: say('settings')}));
    addEventListener('addresschange', () => this.#show(address()));
  }

  #show({view, lang}) {
    this.#left.set(`${view} ${lang}`, location.hash);
    fill(this.#tabs, Object.entries(VIEW_KEYS).map(([name, key]) =>
      h('a', {href: this.#linkTo(name), 'aria-current': name === view && 'page'},
        say(`view.${name}`), h('kbd', key.toUpperCase()))));
    const options = this.#languages.map(code => [code, LANGUAGE_NAMES[code] ?? code]);
    fill(this.#graph,
      stored('login').profile && h('span.badge', stored('login').profile),
      options.length > 1 && h('label', say('graphLanguage'),
        choice(say('graphLanguage'), options, lang, code => go(view, {lang: code}))));
  }

  shortcuts() {
    const views = Object.entries(VIEW_KEYS)
      .map(([name, key]) => [key, () => { location.hash = this.#linkTo(name); }]);
    return {...Object.fromEntries(views), '/': () => this.#search.input.focus(), '?': showHelp};
  }

  #linkTo(view) {
    return this.#left.get(`${view} ${address().lang}`) ?? link(view);
  }
}
