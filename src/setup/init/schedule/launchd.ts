import { join } from 'node:path';
import { homeFolder } from '../../../config/user.ts';
import { type Scheduler, shellWord } from './job.ts';

const string = (text: string): string =>
  `<string>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</string>`;

const rows = (items: readonly string[]): string => items.join('\n    ');

export const launchd: Scheduler = ({ name, command, env: variables }, env) => {
  const library = join(homeFolder(env), 'Library');
  const file = join(library, 'LaunchAgents', `${name}.plist`);
  const log = string(join(library, 'Logs', `${name}.log`));
  const text = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(name)}
  <key>ProgramArguments</key>
  <array>
    ${rows(command.map(string))}
  </array>
  <key>EnvironmentVariables</key>
  <dict>
    ${rows(Object.entries(variables).map(([key, value]) => `<key>${key}</key>${string(value)}`))}
  </dict>
  <key>StartCalendarInterval</key>
  <dict>
    <key>Weekday</key><integer>0</integer>
    <key>Hour</key><integer>8</integer>
    <key>Minute</key><integer>30</integer>
  </dict>
  <key>RunAtLoad</key><false/>
  <key>StandardOutPath</key>${log}
  <key>StandardErrorPath</key>${log}
</dict>
</plist>
`;
  // A loaded job keeps its old arguments until it is booted out.
  const stop = `launchctl bootout gui/$(id -u)/${name}`;
  return {
    files: [[file, text]],
    start: `${stop} 2>/dev/null; launchctl bootstrap gui/$(id -u) ${shellWord(file)}`,
    stop,
  };
};
