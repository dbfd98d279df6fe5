import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { cleanEnv, scratch } from '../support/process.ts';
import { triage } from './support.ts';

test.each([
  [
    'jest',
    'PASS ok.test.js\n  ● Console\n\nFAIL src/cart.test.js (5.1 s)\n  ● cart › adds\n\n    expect(received).toBe(expected)\nFAIL b.test.js\n  ● Test suite failed to run\nSummary of all failing tests\nFAIL src/cart.test.js\n  ● cart › adds',
    ['b.test.js › Test suite failed to run', 'src/cart.test.js › cart › adds'],
  ],
  [
    'vitest under a task runner',
    'web:test:    × cart > adds 3ms\nweb:test:  FAIL  a.test.ts > cart > adds\nweb:test:  FAIL  b.test.ts [ b.test.ts ]',
    ['a.test.ts > cart > adds', 'b.test.ts'],
  ],
  [
    'mocha',
    '  cart:\n    1) adds\n  2 failing\n\n  1) cart:\n       sums\n         adds:\n     Error: no\n\n  2) alone:\n     Error: no',
    ['alone', 'cart: › sums › adds'],
  ],
  [
    'tape',
    '# adds\nok 1 should be equal\nnot ok 2 should be equal\n# later\nnot ok 3 soon # TODO\n# sums\nnot ok 4 should be equal\n# fail  2',
    ['adds › should be equal', 'sums › should be equal'],
  ],
  [
    'pytest',
    't/a.py::test_x FAILED [ 50%]\nFAILED t/a.py::test_x - assert 1 == 2\nFAILED t/a.py::Cart::test_y[a - b] - KeyError: [1]\nERROR t/b.py\nXFAIL t/a.py::test_z',
    ['t/a.py::Cart::test_y[a - b]', 't/a.py::test_x', 't/b.py'],
  ],
  [
    'unittest',
    'FAIL: test_a (shop.Cart)\nERROR: test_b (shop.Cart.test_b)\nFAIL: test_c (shop.Cart.test_c) (n=1)\nFAILED (failures=2, errors=1)',
    ['shop.Cart.test_a', 'shop.Cart.test_b', 'shop.Cart.test_c (n=1)'],
  ],
  [
    'go',
    '--- FAIL: TestA (0.00s)\n    --- FAIL: TestA/empty (0.00s)\nFAIL\nFAIL\tx/a\t0.1s\n--- FAIL: TestA (0.00s)\nFAIL\tx/b\t0.2s\nFAIL\tx/c [build failed]',
    ['x/a › TestA', 'x/a › TestA/empty', 'x/b › TestA', 'x/c [build failed]'],
  ],
  [
    'cargo',
    'test a::adds ... FAILED\ntest a::sums ... ok\ntest src/lib.rs - add (line 7) ... FAILED\nfailures:\n---- a::adds stdout ----\ntest result: FAILED. 1 passed',
    ['a::adds', 'src/lib.rs - add'],
  ],
  [
    'Maven',
    '[ERROR] Tests run: 2, Failures: 1, Time elapsed: 0.1 s <<< FAILURE! -- in x.CartTest\n[ERROR] x.CartTest.adds -- Time elapsed: 0.01 s <<< FAILURE!\nsums(x.CartTest)  Time elapsed: 0 sec  <<< ERROR!',
    ['sums(x.CartTest)', 'x.CartTest.adds'],
  ],
  ['Gradle', '> Task :test FAILED\nCartTest > adds() FAILED\nCartTest > sums() PASSED', ['CartTest > adds()']],
  [
    'RSpec',
    "  1) Cart adds\nrspec ./spec/a_spec.rb:4 # Cart adds\nrspec './spec/a_spec.rb[1:2]' # Cart sums",
    ['spec/a_spec.rb › Cart adds', 'spec/a_spec.rb › Cart sums'],
  ],
  [
    'minitest',
    '  1) Failure:\nCartTest#test_adds [a.rb:4]:\n\nError:\nCartTest#test_sums:\n\n  3) Skipped:\nCartTest#test_later [a.rb:9]:',
    ['CartTest#test_adds', 'CartTest#test_sums'],
  ],
  [
    'dotnet',
    '  Failed Shop.Cart.Adds(n: 1) [12 ms]\n  Failed Sums [< 1 ms]\n  Passed Shop.Cart.Ok [1 ms]\nFailed!  - Failed: 2',
    ['Shop.Cart.Adds(n: 1)', 'Sums'],
  ],
])('names the failed tests of %s', async (_, log, names) => {
  expect((await triage(log)).failedTests).toEqual(names);
});

test.each(['tap', 'spec'])('reads real runs of node:test as %s, alike in two folders', async (reporter) => {
  const run = () => {
    const cwd = scratch();
    fs.writeFileSync(
      path.join(cwd, 'a.test.mjs'),
      `import { describe, it } from 'node:test'; import assert from 'node:assert';
      describe('cart', () => { it('adds', () => assert.equal(1, 2)); it('sums', () => {}); });
      it('later', { todo: true }, () => assert.fail());
      it('alone', () => { throw new Error('no ' + import.meta.url); });`,
    );
    return triage(
      spawnSync(process.execPath, ['--test', `--test-reporter=${reporter}`], { cwd, env: cleanEnv }).stdout,
    );
  };
  const [first, second] = await Promise.all([run(), run()]);
  // Whether the spec reporter marks a suite as failed depends on the version of Node.
  expect(first.failedTests.filter((name) => name !== 'cart')).toEqual(['alone', 'cart › adds']);
  expect(first).toMatchObject({ class: 'test', fingerprint: second.fingerprint });
});
