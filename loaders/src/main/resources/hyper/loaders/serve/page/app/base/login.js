// Logging in and out.

import {dialog} from './dialog.js';
import {h} from './dom.js';
import {isComposing} from './keys.js';
import {request} from './request.js';
import {store, stored} from './stored.js';
import {say} from './words.js';

let asking = null;

/** Asks for the login. Calls that need it at the same time share one dialog. */
export function logIn() {
  asking ??= dialog(say('login.title'), form, {look: 'login', closable: false})
    .finally(() => { asking = null; });
  return asking;
}

export async function logOut() {
  await request('logout').finally(() => store('login', {...stored('login'), token: ''}));
  location.reload();
}

/** The name that the curator's decisions carry. */
export function curator() {
  const {name, user} = stored('login');
  return name || user;
}

function form(close) {
  const last = stored('login') ?? {user: 'neo4j'};
  const problem = h('p.problem', {role: 'alert'});

  async function submit(event) {
    event.preventDefault();
    const {user, password, name} = Object.fromEntries(new FormData(event.target));
    try {
      const {token, profile} = await (await request('login', {user, password})).json();
      store('login', {token, profile, user, name: name.trim()});
      close();
    } catch (failure) {
      problem.textContent = failure.message;
      event.target.elements.password.select();
    }
  }

  function holdBackEnter(event) {
    if (event.key === 'Enter' && isComposing(event)) {
      event.preventDefault();
    }
  }

  return h('form', {onsubmit: submit, onkeydown: holdBackEnter},
    field('user', {value: last.user, autocomplete: 'username', required: true}),
    field('password', {type: 'password', autocomplete: 'current-password', autofocus: true}),
    h('p.hint', say('login.passwordHint')),
    field('name', {value: last.name, autocomplete: 'nickname'}),
    h('p.hint', say('login.nameHint')),
    problem,
    h('button.primary', say('login.submit')));
}

function field(name, properties) {
  return h('label.field', say(`login.${name}`), h('input', {name, ...properties}));
}
