import { join } from 'node:path';
import { configFolder } from '../../../config/user.ts';
import { type Scheduler, shellWord } from './job.ts';

const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`;

/** Only a command line expands variables. */
const argument = (text: string): string => quoted(text).replace(/\$/g, '$&$&');

export const systemd: Scheduler = ({ name, command, env: variables }, env) => {
  const folder = join(configFolder(env), 'systemd', 'user');
  const service = `[Unit]
Description=Driftmend's weekly audit

[Service]
Type=oneshot
${Object.entries(variables)
  .map(([key, value]) => `Environment=${quoted(`${key}=${value}`)}`)
  .join('\n')}
ExecStart=${command.map(argument).join(' ')}
# A red audit exits with 1.
SuccessExitStatus=1
`;
  const timer = `[Unit]
Description=Driftmend's weekly audit

[Timer]
OnCalendar=Sun 08:30
Persistent=true

[Install]
WantedBy=timers.target
`;
  const link = shellWord(join(folder, 'timers.target.wants', `${name}.timer`));
  return {
    files: [
      [join(folder, `${name}.service`), service],
      [join(folder, `${name}.timer`), timer],
    ],
    start: `systemctl --user daemon-reload && systemctl --user enable --now ${name}.timer`,
    // `disable` needs the unit's file, which is gone by then.
    stop: `systemctl --user stop ${name}.timer; rm -f ${link}; systemctl --user daemon-reload`,
  };
};
