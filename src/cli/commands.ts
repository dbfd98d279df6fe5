import { Command, Option } from 'commander';
import { AGENTS } from '../instructions/document.ts';
import type { Io } from '../io.ts';
import type { DoctorOptions } from '../setup/doctor/doctor.ts';
import type { InitOptions } from '../setup/init/init.ts';
import { VERSION } from '../version.ts';
import type { AuditOptions } from './audit/audit.ts';
import type { CheckOptions } from './check.ts';
import type { GuardOptions } from './guard.ts';
import type { HealOptions } from './heal.ts';
import type { LoadsOptions } from './loads.ts';
import type { ApplyOptions } from './queue/decide.ts';
import type { QueueOptions } from './queue/queue.ts';
import type { ReportOptions } from './report.ts';
import type { TriageOptions } from './triage.ts';

const format = (...choices: string[]): Option =>
  new Option('--format <format>', 'how to print the result').choices(choices).default(choices[0]);

const home = (): Option => new Option('--home <dir>', 'the home folder that holds .claude (default: yours)');

/** The commands and their options. Each loads its code only when it is run, and hands its exit code to `finish`. */
export function commands(script: string, io: Io, finish: (code: number) => void): Command {
  const program = new Command('driftmend')
    .description('Keeps the documents that coding agents run on true and consistent.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the options.')
    .addHelpText(
      'after',
      '\nExample:\n  driftmend init      set this project up\n  driftmend doctor    see that it works\n  driftmend check     look for drift in its documents',
    )
    .exitOverride();

  program
    .command('check')
    .description('look for drift in instruction documents')
    .argument('[path]', 'a project, or a folder or document in one', '.')
    .option('--base <ref>', 'report only what changed since the working tree left this branch or commit')
    .option('--model <id>', 'the model that looks for contradictions: an id, "claude-cli" or "off"')
    .option('--read-code', 'let the model read source code, to find statements that the code contradicts')
    .option('--fix', 'write every proven fix into the working tree, and commit nothing')
    .option('--write-baseline', 'accept the findings for now, so that only new ones fail a check')
    .option('--explain', 'also list every note, and the references that were passed over and why')
    .option('--queue', 'keep the findings as proposals in .claude/drift/queue')
    .addOption(format('text', 'json', 'sarif', 'markdown'))
    .addHelpText('after', '\nExample:\n  driftmend check --base origin/main')
    .action(async (path: string, options: CheckOptions) => {
      finish(await (await import('./check.ts')).check(path, options, io));
    });

  program
    .command('loads')
    .description('show what each agent reads, when and at what size, and what it will not load')
    .argument('[path]', 'a project, or the file or folder in one that the agent works on', '.')
    .addOption(new Option('--agent <name>', 'show one agent, and every file of it').choices(AGENTS))
    .addOption(format('text', 'json'))
    .addHelpText('after', '\nExample:\n  driftmend loads src/api/routes.ts --agent claude')
    .action(async (path: string, options: LoadsOptions) => {
      finish(await (await import('./loads.ts')).loads(path, options, io));
    });

  program
    .command('queue')
    .description('list the waiting proposals or, on a terminal, walk through them')
    .option('--list', 'only list them, also on a terminal')
    .option('--all', 'list the decided ones too')
    .addOption(home())
    .addOption(format('text', 'json'))
    .addHelpText('after', '\nExample:\n  driftmend queue --all')
    .action(async (options: QueueOptions) => {
      finish(await (await import('./queue/queue.ts')).queue(options, io));
    });

  program
    .command('apply')
    .description("make a proposal's fix, with a backup, and commit it; or make an audit's repair")
    .argument('[id]', 'an entry of the queue')
    .addOption(new Option('--all', 'make every waiting fix, in one commit').conflicts('revert'))
    .option('-y, --yes', 'agree without being asked')
    .option('--revert', "undo an audit's repair, and reject it")
    .addOption(home())
    .addHelpText('after', '\nExample:\n  driftmend apply 3f9a1c20')
    .action(async (id: string | undefined, options: ApplyOptions) => {
      finish(await (await import('./queue/decide.ts')).apply(id, options, io));
    });

  program
    .command('reject')
    .description('call a proposal a false alarm, so that it is not raised again')
    .argument('<id>', 'an entry of the queue')
    .requiredOption('--reason <text>', 'why; the diagnostician learns from it')
    .addOption(home())
    .addHelpText('after', '\nExample:\n  driftmend reject 3f9a1c20 --reason "Hotfixes are exempt"')
    .action(async (id: string, options: { reason: string; home?: string }) => {
      finish(await (await import('./queue/decide.ts')).reject(id, options, io));
    });

  program
    .command('heal')
    .description('run a check in a scratch copy and, if it fails, re-run it, fix it on a branch or escalate')
    .usage('[options] [-- command...]')
    .argument('[command...]', 'the check (default: the verify command, else .claude/scripts/verify.sh)')
    .option('--model <id>', 'the model that debugs and fixes: an id, "claude-cli" or "off"')
    .option('--timeout <seconds>', 'how long one run may take (default: heal.timeoutSeconds)')
    .option('--apply', 'take a verified fix into the working tree, and commit nothing')
    .option('--task <id>', 'the task to name to the onEscalate command')
    .option('--no-sandbox', 'run without bubblewrap, for a check that needs the network, Docker or sudo')
    .addOption(format('text', 'json'))
    .addHelpText('after', '\nExample:\n  driftmend heal -- npm test')
    .action(async (words: string[], options: HealOptions) => {
      finish(await (await import('./heal.ts')).heal(words, options, io));
    });

  program
    .command('report')
    .description('show what is pending, and what was caught, accepted and rejected')
    .argument('[dir...]', 'one project or several (default: the current one)')
    .addOption(format('text', 'markdown', 'json'))
    .addHelpText('after', '\nExample:\n  driftmend report ~/agents/*/')
    .action(async (dirs: string[], options: ReportOptions) => {
      finish(await (await import('./report.ts')).report(dirs, options, io));
    });

  program
    .command('init')
    .description("set a project up: the workflow, and Claude Code's hooks and permission rules")
    .argument('[dir]', 'a project', '.')
    .option('--model <id>', 'record what diagnoses on this machine: a model id, "claude-cli" or "off"')
    .addOption(
      new Option('--fail-on <verdict>', "the findings that fail a pull request's check")
        .choices(['hard', 'soft', 'never'])
        .conflicts('remove'),
    )
    .option('--ledger', 'record proposals and decisions on the branch driftmend/data')
    .option('--no-ledger', 'keep no ledger')
    .option('--read-code', 'let the model read source code, to find statements that the code contradicts')
    .option('--no-read-code', 'send the model no source code (the default)')
    .option('--heal', 'write the workflow that heals failing CI, which has write permissions')
    .option('--heal-push', "let healing push model-written fixes, which CI runs with CI's secrets")
    .option('--no-heal-push', 'have each fix approved first (the default)')
    .option('--no-workflow', "leave GitHub's side alone")
    .option('--no-hooks', 'leave the hooks alone, as when the plugin provides them')
    .option('--stop-hook', "run this project's check each time Claude Code stops, and hand it a failure")
    .option('--no-stop-hook', 'switch that off')
    .option('--skill', 'write a skill that has other agents, such as Codex, check their own changes')
    .option('--no-skill', 'remove it')
    .option('--schedule', 'write a launchd job or a systemd timer that audits this project weekly')
    .option('--no-schedule', 'remove it')
    .option('--apply', 'with --schedule: let it make its repairs unattended, with backups')
    .option('--publish', "with --schedule: let it send this machine's counts to the ledger")
    .option('--dry-run', 'show what would change, and write nothing')
    .addOption(
      new Option('--remove', 'take out what init added').conflicts([
        'model',
        'ledger',
        'readCode',
        'heal',
        'healPush',
        'stopHook',
        'skill',
        'schedule',
        'apply',
        'publish',
      ]),
    )
    .addOption(format('text', 'json'))
    .addHelpText('after', '\nExample:\n  driftmend init --ledger --model claude-cli')
    .action(async (dir: string, options: InitOptions) => {
      finish(await (await import('./setup.ts')).init(dir, options, script, io));
    });

  program
    .command('doctor')
    .description('check the configuration, model, hooks and workflows, and say how to mend each')
    .argument('[dir]', 'a project', '.')
    .option('--online', 'also ask the API whether it accepts the sign-in and knows the model, which costs nothing')
    .option('--no-workflow', "leave GitHub's side out")
    .option('--no-hooks', "leave Claude Code's hooks out")
    .addOption(format('text', 'json'))
    .addHelpText('after', '\nExample:\n  driftmend doctor')
    .action(async (dir: string, options: DoctorOptions) => {
      finish(await (await import('./setup.ts')).doctor(dir, options, script, io));
    });

  program
    .command('triage')
    .description('find the cause in a failing log, and whether a re-run may pass')
    .argument('<logfile>', 'a log, or - for standard input')
    .addOption(format('text', 'json'))
    .addHelpText('after', '\nExample:\n  npm test 2>&1 | driftmend triage -')
    .action(async (file: string, options: TriageOptions) => {
      finish(await (await import('./triage.ts')).triageLog(file, options, io));
    });

  program
    .command('guard')
    .description('refuse a patch that hides a failure instead of fixing it')
    .argument('[dir]', 'a folder of the repository', '.')
    .requiredOption('--base <ref>', 'the branch or commit that the patch started from')
    .addOption(format('text', 'json'))
    .addHelpText('after', '\nExample:\n  driftmend guard --base origin/main')
    .action(async (dir: string, options: GuardOptions) => {
      finish(await (await import('./guard.ts')).guardPatch(dir, options, io));
    });

  program
    .command('audit')
    .description("measure the agents' set-up: what loads at every start, and how the week went")
    .argument('[dir]', 'a project', '.')
    .addOption(home())
    .option('--since <time>', 'count transcripts from this ISO date or time (default: seven days ago)')
    .option('--collect-only', 'measure and record the figures, and repair nothing')
    .addOption(new Option('--apply', 'make the repairs unattended, with backups and a log').conflicts('collectOnly'))
    .addOption(
      new Option('--learn', 'show the model your corrections and Stop-hook feedback, to propose changes').conflicts(
        'collectOnly',
      ),
    )
    .addOption(new Option('--publish', "send this machine's counts, and no text, to the ledger").conflicts('since'))
    .option('-y, --yes', 'agree to publish where strangers may read the counts')
    .addOption(
      new Option('--read-code', 'let the model read source code, to find false statements').conflicts('collectOnly'),
    )
    .option('--model <id>', 'the model that plans repairs: an id, "claude-cli" or "off"')
    .addOption(format('text', 'json'))
    .addHelpText('after', '\nExample:\n  driftmend audit --collect-only')
    .action(async (dir: string, options: AuditOptions) => {
      finish(await (await import('./audit/audit.ts')).audit(dir, options, io));
    });

  return program;
}
