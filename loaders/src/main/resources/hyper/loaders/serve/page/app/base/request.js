// One request to the server that serves this page.

import {stored} from './stored.js';
import {say} from './words.js';

/** The server does not know the login: it is wrong, has ended, or dates from before a restart. */
export class NotLoggedIn extends Error {}

/** Sends JSON, and resolves to the response. A failure's message is fit to be shown. */
export async function request(path, body = {}) {
  const response = await fetch(`api/${path}`, {
    method: 'POST',
    headers: {'Content-Type': 'application/json', 'Hyper-Token': stored('login')?.token ?? ''},
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error(say('unreachable'));
  });
  if (response.status === 401) {
    throw new NotLoggedIn(say('login.wrong'));
  }
  if (!response.ok) {
    const failure = await response.json().catch(() => ({}));
    throw new Error(failure.message ?? say('serverFault', {status: response.status}));
  }
  return response;
}
