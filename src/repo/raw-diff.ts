import { fields } from './git.ts';

/** A file on one side of a diff. Where there is none, both are zeros. */
export interface Side {
  mode: string;
  blob: string;
}

export interface RawRow {
  /** Present where git compared several commits. */
  commit?: string;
  /** Git's letter. A rename's is followed by its likeness, as in `R095`. */
  status: string;
  path: string;
  renamedTo?: string;
  before: Side;
  after: Side;
}

export const ifPresent = (side: Side): Side | undefined => (side.mode === '000000' ? undefined : side);

/** Reads git's `--raw -z` output, in which a commit's id precedes its rows. */
export function rawRows(output: string): RawRow[] {
  const parts = fields(output);
  const rows: RawRow[] = [];
  let commit: string | undefined;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index] ?? '';
    if (!part.startsWith(':')) {
      commit = part;
      continue;
    }
    const [oldMode = '', mode = '', oldBlob = '', blob = '', status = ''] = part.slice(1).split(' ');
    const path = parts[++index] ?? '';
    const renamedTo = status.startsWith('R') ? parts[++index] : undefined;
    rows.push({ commit, status, path, renamedTo, before: { mode: oldMode, blob: oldBlob }, after: { mode, blob } });
  }
  return rows;
}
