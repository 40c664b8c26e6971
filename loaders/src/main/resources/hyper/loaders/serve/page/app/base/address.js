// The page's address, such as #/browse?lang=zh&term=水果. It says all that is being shown.

/** The view's name under `view`, and each parameter under its own. */
export function address() {
  const [, view, query] = location.hash.match(/^#\/(\w+)\??(.*)/) ?? [];
  return {...Object.fromEntries(new URLSearchParams(query)), view};
}

/** A link to a view, in the language that is being shown unless the parameters name another. */
export function link(view, parameters = {}) {
  const given = Object.entries({lang: address().lang, ...parameters}).filter(([, value]) => value);
  return `#/${view}?${new URLSearchParams(given)}`;
}

/** Shows a view, also if that is the one being shown. */
export function go(view, parameters) {
  const target = link(view, parameters);
  if (target === location.hash) {
    dispatchEvent(new Event('hashchange'));
  } else {
    location.hash = target;
  }
}

/** Changes the address without a step in the browser's history, and without showing anything. */
export function replaceAddress(view, parameters) {
  history.replaceState(null, '', link(view, parameters));
  dispatchEvent(new Event('addresschange'));
}
