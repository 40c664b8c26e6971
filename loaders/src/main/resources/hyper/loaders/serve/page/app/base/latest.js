/** Ends the work for an answer that a later question has overtaken. It is never reported. */
export class Outdated extends Error {}

/**
 * Guards against answers that arrive out of order. The returned function passes a promise's
 * outcome on only if it has been given no other promise since. Otherwise it fails with Outdated.
 */
export function latestOnly() {
  let latest;
  return promise => {
    latest = promise;
    return promise.finally(() => {
      if (latest !== promise) {
        throw new Outdated();
      }
    });
  };
}
