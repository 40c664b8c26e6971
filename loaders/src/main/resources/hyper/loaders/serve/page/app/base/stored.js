// What the browser keeps between visits: the login and the curator's preferences.

export function stored(name) {
  return JSON.parse(localStorage.getItem(`hyper.${name}`));
}

export function store(name, value) {
  localStorage.setItem(`hyper.${name}`, JSON.stringify(value));
}
