import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { init, treeOf } from '../init/support.ts';
import { driftmend } from '../support/cli.ts';
import { bundle, scratch } from '../support/process.ts';
import { writeFiles } from '../support/repo.ts';

const on = (platform) =>
  `--import data:text/javascript,Object.defineProperty(process,'platform',{value:'${platform}'})`;

function machine(platform) {
  const [dir, HOME] = [path.join(scratch(), 'a "b" <&> 5% $c\\d'), scratch()];
  writeFiles(dir, { 'CLAUDE.md': '# Shop\n' });
  const PATH = [`${dir}/bin`, '/opt/x/node_modules/.bin', 'bin', process.env.PATH].join(':');
  const env = {
    HOME,
    PATH,
    NODE_OPTIONS: on(platform),
    ANTHROPIC_API_KEY: 'dummy-key',
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:1',
  };
  const files = () => Object.fromEntries(Object.entries(treeOf(HOME)).filter(([, text]) => text));
  return { dir, env, files, run: (...args) => init(dir, ['--no-hooks', ...args], env) };
}

const ENTITIES = { amp: '&', lt: '<', gt: '>' };
const strings = (xml) =>
  [...xml.matchAll(/<string>([^<]*)</g)].map(([, text]) => text.replace(/&(\w+);/g, (_, name) => ENTITIES[name]));

test.concurrent('the launchd job has its own PATH, is not run at load, and its command audits the project', async () => {
  const { dir, files, run } = machine('darwin');
  expect((await run('--schedule')).warnings).toContainEqual(expect.stringContaining('launchctl bootstrap'));
  const [[name, plist], ...others] = Object.entries(files());
  expect([name, others]).toEqual([
    expect.stringMatching(/^Library\/LaunchAgents\/driftmend-audit-a-b-5-c-d-\w{8}\.plist$/),
    [],
  ]);
  expect(plist).toContain('<key>RunAtLoad</key><false/>');
  expect(plist).not.toContain('dummy-key');

  const [program, ...args] = strings(/<array>.*<\/array>/s.exec(plist)[0]);
  const [PATH, HOME] = strings(/<key>PATH<.*/s.exec(plist)[0]);
  expect(args).toEqual(['node', bundle('cli'), 'audit', dir]);
  expect(PATH.split(':').filter((folder) => !/^\//.test(folder) || /node_modules|"b"/.test(folder))).toEqual([]);
  expect(execFileSync(program, args, { cwd: '/', env: { PATH, HOME }, encoding: 'utf8' })).toContain('Green');
});

test.concurrent('the systemd timer passes --apply only while the person asks for it, and can be removed', async () => {
  const { dir, env, files, run } = machine('linux');
  const command = () => /^ExecStart=.*"audit" (.*)$/m.exec(Object.values(files()).join(''))[1];
  const folder = `"${path.dirname(dir)}/a \\"b\\" <&> 5%% $$c\\\\d"`;
  await run('--schedule', '--apply', '--publish');
  expect(Object.keys(files()).map(path.extname)).toEqual(['.service', '.timer']);
  expect(Object.values(files())[1]).toContain('OnCalendar=Sun 08:30');
  expect((await run()).done).toEqual([]);
  expect(command()).toBe(`${folder} "--apply" "--publish"`);
  await run('--schedule');
  expect([command(), (await run('--schedule')).done]).toEqual([folder, []]);

  const job = files();
  for (const flag of ['--no-schedule', '--remove']) {
    writeFiles(env.HOME, job);
    expect([(await run(flag)).warnings, files()]).toEqual([[expect.stringContaining('systemctl --user stop')], {}]);
  }
});

test.concurrent.each([
  ['linux', '--apply', 'Add --schedule'],
  ['freebsd', '--schedule', 'needs launchd or systemd'],
])('on %s, init %s is refused and writes nothing', async (platform, flag, message) => {
  const { dir, env, files } = machine(platform);
  const run = await driftmend(['init', flag], { cwd: dir, env });
  expect(run).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect([files(), fs.readdirSync(dir)]).toEqual([{}, ['CLAUDE.md']]);
});
