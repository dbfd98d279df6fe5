// Lets a test skip a wait. As a program, this runs the App in the bundle that it is given, so its back-offs and deadlines keep their real lengths.
const path = require('node:path');

/** Moves `scope`'s Date, and with it PGlite's, by `offset()` milliseconds. */
function shiftDate(scope, offset) {
  const now = (
    (real) => () =>
      real() + offset()
  )(scope.Date.now);
  scope.Date = new Proxy(scope.Date, {
    construct: (Real, values, target) => Reflect.construct(Real, values.length > 0 ? values : [now()], target),
    get: (Real, key) => (key === 'now' ? now : Real[key]),
  });
}

/** The parent sends each new offset. Intervals, deadlines and sleeps that fall due then fire, once each. */
function followParent() {
  let offset = Number(process.env.CLOCK_OFFSET_MS);
  const timers = new Map();
  const { setInterval, clearInterval } = globalThis;
  shiftDate(globalThis, () => offset);

  globalThis.setInterval = (callback, ms) => {
    const timer = { dueAt: Date.now() + ms };
    timer.fire = () => {
      timer.dueAt = Date.now() + ms;
      callback();
    };
    const handle = setInterval(timer.fire, ms);
    // The App's tick and its daily sweep. What lies between is the renewal of leases, which would only cost time.
    if (ms < 1000 || ms >= 86_400_000) timers.set(handle, timer);
    return handle;
  };
  globalThis.clearInterval = (handle) => {
    timers.delete(handle);
    clearInterval(handle);
  };
  const timeout = (ms) => {
    const skipped = new AbortController();
    const signal = AbortSignal.timeout(ms);
    const fire = () => timers.delete(signal) && skipped.abort(new DOMException('The time was up.', 'TimeoutError'));
    signal.addEventListener('abort', fire);
    timers.set(signal, { dueAt: Date.now() + ms, fire });
    return skipped.signal;
  };
  const promises = require('node:timers/promises');
  const { setTimeout: sleep } = promises;
  promises.setTimeout = (ms, value, options) =>
    new Promise((resolve, reject) => {
      const sleeping = sleep(ms, value, options);
      timers.set(sleeping, { dueAt: Date.now() + ms, fire: () => resolve(value) });
      sleeping.then(resolve, reject).finally(() => timers.delete(sleeping));
    });

  process.on('message', (next) => {
    offset = next;
    for (const { dueAt, fire } of [...timers.values()]) if (dueAt <= Date.now()) fire();
    process.send(next);
  });
  process.channel.unref();
  // An App must not outlive a test run that is killed.
  process.on('disconnect', () => process.exit(1));
  return timeout;
}

async function runApp(bundle) {
  const timeout = followParent();
  const chunk = (name) => require(path.join(bundle, '../chunks', name));
  process.exitCode = await chunk('app.js').main([process.execPath, bundle], { ...chunk('io.js').processIo, timeout });
}

module.exports = { shiftDate };
if (require.main === module) void runApp(process.argv[2]);
