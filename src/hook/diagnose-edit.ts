import * as z from 'zod';
import { diagnoseLocally } from '../drift/local/diagnose.ts';
import { UserError } from '../errors.ts';
import { PERSONAL_DOCUMENTS } from '../instructions/kinds.ts';
import { documentAt, loadSetup } from '../instructions/setup.ts';
import { openProject, type Project } from '../local/project.ts';
import { hasGit, isIgnored } from '../local/root.ts';
import { isSeenByGit } from '../proposals/disk/records.ts';
import { isByModel } from '../proposals/finding.ts';
import { parseOwnRecord } from '../proposals/json-record.ts';
import { CAPTURES_FOLDER, type Capture, captureText, storeCapture } from '../proposals/queue/captures.ts';
import { enqueue } from '../proposals/queue/enqueue.ts';
import { textHash } from '../proposals/site.ts';
import { overlay } from '../repo/patch.ts';
import { folderOf, joinPath, nameOf } from '../repo/tree.ts';
import { wasTold } from './notices.ts';
import { isTelling, notify } from './notify.ts';
import { editedText } from './tool-edit.ts';

const captureSchema: z.ZodType<Capture> = z.object({
  version: z.literal(1),
  id: z.string(),
  path: z.string().refine((path) => path !== '' && joinPath('', path) === path),
  before: z.string().optional(),
  edit: z.union([
    z.object({ content: z.string() }),
    z.object({ replacements: z.array(z.object({ old: z.string(), new: z.string(), all: z.boolean() })) }),
  ]),
  section: z.string(),
  session: z
    .string()
    .regex(/^[\w-]+$/)
    .optional(),
});

function readCapture(project: Project, id: string): Capture {
  const file = `${CAPTURES_FOLDER}/${id}.json`;
  // A clone must not spend the person's money on edits that nobody made here.
  if (isSeenByGit(project, file)) {
    throw new UserError(`${file} is not ignored by git, so it may have come with the repository; remove it`);
  }
  return parseOwnRecord(captureText(project.root, id), captureSchema, file);
}

/** The project with the edit as its change, whatever the file holds now; undefined if it is to no document. */
export async function withEdit(
  project: Project,
  { path, before, edit }: Pick<Capture, 'path' | 'before' | 'edit'>,
): Promise<Project | undefined> {
  const after = editedText(before, edit);
  if (after === undefined) return undefined;
  // What `check` does not see is left alone here too: the files around it are not listed, and would seem to be gone.
  const ignorable = PERSONAL_DOCUMENTS.includes(nameOf(path)) ? folderOf(path) : path;
  const isUnlisted = !project.snapshot.entries.has(path) && ignorable !== '' && hasGit(project.root);
  if (isUnlisted && (await isIgnored(project.root, ignorable))) return undefined;

  const snapshot = overlay(project.snapshot, new Map([[path, after]]));
  if (!documentAt(await loadSetup(snapshot, project.config), path)) return undefined;
  const files = [{ path, status: before === undefined ? 'added' : 'modified' } as const];
  const change = { before: overlay(project.snapshot, new Map([[path, before ?? null]])), files };
  return { ...project, snapshot, change };
}

/** Stores an offered capture if its file is an instruction document. */
export async function acceptOffer(root: string, text: string): Promise<void> {
  const capture = captureSchema.parse(JSON.parse(text));
  if (await withEdit(await openProject(root), capture)) storeCapture(root, capture);
}

/** Queues what a stored edit introduces. If the model failed, throws after queueing what was found without it. */
export async function diagnoseEdit(root: string, id: string): Promise<void> {
  const project = await openProject(root);
  const capture = readCapture(project, id);
  const edited = await withEdit(project, capture);
  if (!edited) return;
  const { findings, semantic } = await diagnoseLocally(edited, { record: true });
  const { path, before, session } = capture;
  // What the rules found was queued and told while the model was at work, and may be mended by now.
  const news = findings.filter((finding) => isByModel(finding) || !session || !wasTold(root, session, finding.id));
  await enqueue(root, edited.snapshot, news, { kind: 'hook', path, before: textHash(before) });
  if (session && (await isTelling(process.env))) await notify(root, session, news);
  if (semantic.status === 'failed') throw new UserError(semantic.reason);
}
