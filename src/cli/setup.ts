import type { Io } from '../io.ts';
import type { DoctorOptions } from '../setup/doctor/doctor.ts';
import type { InitOptions } from '../setup/init/init.ts';
import { jsonText } from '../text/terminal.ts';

export async function init(dir: string, options: InitOptions, script: string, io: Io): Promise<number> {
  const outcome = await (await import('../setup/init/init.ts')).init(dir, options, script);
  const { outcomeText } = await import('../setup/init/outcome.ts');
  io.print(options.format === 'json' ? jsonText(outcome) : outcomeText(outcome));
  return 0;
}

export async function doctor(dir: string, options: DoctorOptions, script: string, io: Io): Promise<number> {
  const { checkupText, doctor } = await import('../setup/doctor/doctor.ts');
  const checkup = await doctor(dir, options, script);
  io.print(options.format === 'json' ? jsonText(checkup) : checkupText(checkup));
  return checkup.ok ? 0 : 1;
}
