import { createHash } from 'node:crypto';

export const FAULTS = ['500', 'rate limit', 'timeout', 'lost'];

/** The kind of fault that a seed gives a request. */
export function seededFault(seed, name) {
  return FAULTS[createHash('sha256').update(`${seed} ${name}`).digest()[0] % FAULTS.length];
}

/** `DRIFTMEND_TEST_FAULTS=all` tries every kind on every request, and a number is another seed. */
export const { DRIFTMEND_TEST_FAULTS: FAULT_SEED = '1' } = process.env;

/** A request without the ids that differ from one run to the next. */
function describe({ method, path, body }) {
  if (path.endsWith('/graphql')) {
    const fields = body.query.replace(/\([^()]*\)|\w+:/g, '').match(/\w+/g);
    return { name: `graphql ${fields.slice(0, 4).join(' ')}`, isWrite: fields[0] === 'mutation' };
  }
  const route = path.replace(/^.*?\/repos\/[^/]+\/[^/]+\/?/, '').replace(/\b[0-9a-f]{40}\b/g, 'SHA');
  return { name: `${method} ${route.replace(/\b\d+\b/g, 'N')}`, isWrite: method !== 'GET' };
}

/**
 * Fails chosen requests to the two stand-ins:
 *
 *     const faults = createFaults();
 *     faults.watch(github);
 *     const model = await startAnthropic(faults.script(script));
 *     faults.failNth(3, 'lost', { outage: true });
 *
 * `timeout` never answers and does nothing: shorten DRIFTMEND_GITHUB_TIMEOUT and DRIFTMEND_MODEL_TIMEOUT. `lost` does
 * the work, then gives a write no reply and breaks off the reply to a read. GitHub's `rate limit` asks for a wait of
 * `retryAfter` seconds.
 */
export function createFaults({ retryAfter = 3600 } = {}) {
  const onGitHub = {
    500: () => ({ status: 500 }),
    'rate limit': () => ({
      status: 403,
      message: 'You have exceeded a secondary rate limit.',
      headers: { 'retry-after': String(retryAfter) },
    }),
    timeout: () => ({ hang: true }),
    lost: ({ isWrite }) => (isWrite ? { afterWrite: true, drop: true } : { cut: true }),
  };
  const onModel = {
    500: () => ({ status: 500 }),
    'rate limit': () => ({ status: 429 }),
    timeout: () => ({ hang: true }),
    lost: async (reply) => ({ ...(await reply()), drop: true }),
  };
  let choose = () => undefined;
  let failOthers = false;
  let isDown = false;

  function meet(request) {
    const nth = faults.seen.filter(({ name }) => name === request.name).length + 1;
    const met = { ...request, n: faults.seen.length + 1, key: `${request.name} #${nth}`, isDown };
    met.fault = isDown ? '500' : choose(met);
    faults.seen.push(met);
    if (met.fault && failOthers) isDown = true;
    return met;
  }

  const faults = {
    /**
     * The requests since the last plan: `{ n, name, key, isWrite, fault, isDown }`. `n` counts from 1 over both services.
     * `key`, such as `GET pulls/N #2`, does not depend on the order in which parallel requests arrive.
     */
    seen: [],

    /**
     * `chooser(request)` gives one of FAULTS, or nothing. With `outage`, every request after the first fault gets a 500,
     * so no retry absorbs it and the run dies there.
     */
    failWhen(chooser, { outage = false } = {}) {
      [choose, failOthers, isDown, faults.seen] = [chooser, outage, false, []];
    },

    failNth: (nth, kind, options) => faults.failWhen(({ n }) => (n === nth ? kind : undefined), options),

    clear: () => faults.failWhen(() => undefined),

    watch(github) {
      github.fail({
        choose(request) {
          const met = meet({ ...request, ...describe(request) });
          return met.fault && onGitHub[met.fault](met);
        },
      });
    },

    script: (script) => (body, index) => {
      const { fault } = meet({ name: 'model', isWrite: false, body });
      return fault ? onModel[fault](() => script(body, index)) : script(body, index);
    },
  };
  return faults;
}
