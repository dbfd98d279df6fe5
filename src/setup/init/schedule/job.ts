/** The weekly audit of one project. */
export interface Job {
  name: string;
  command: string[];
  env: Record<string, string>;
}

/** What a scheduler needs for a job. The commands are for the person: `init` starts and stops nothing. */
export interface Scheduled {
  files: [file: string, text: string][];
  start: string;
  stop: string;
}

export type Scheduler = (job: Job, env: NodeJS.ProcessEnv) => Scheduled;

export const shellWord = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
