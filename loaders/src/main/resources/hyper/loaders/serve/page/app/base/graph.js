// The graph, as the named statements of statements.cypher reach it.

import {address} from './address.js';
import {h} from './dom.js';
import {logIn} from './login.js';
import {NotLoggedIn, request} from './request.js';

const DOWNLOAD_KEPT_MILLIS = 60_000;

/** The rows of a statement. Its configuration gets the language that is being shown. */
export async function rows(statement, parameters) {
  return (await send(`rows/${statement}`, parameters)).json();
}

/** Saves what the server gives for this path as a file. */
export async function download(path, parameters, fileName) {
  const url = URL.createObjectURL(await (await send(path, parameters)).blob());
  h('a', {href: url, download: fileName}).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_KEPT_MILLIS);
}

/** A request that lacked the login did nothing, so it is safe to send it again after logging in. */
async function send(path, parameters = {}) {
  const body = {...parameters, config: {lang: address().lang, ...parameters.config}};
  for (;;) {
    try {
      return await request(path, body);
    } catch (failure) {
      if (!(failure instanceof NotLoggedIn)) {
        throw failure;
      }
      await logIn();
    }
  }
}
