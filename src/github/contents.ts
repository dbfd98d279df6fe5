import { type Repository, unlessMissing } from './api.ts';

/** One file, in one request, from the default branch unless `ref` is given. Nothing if it is missing or over 1 MB. */
export async function readText({ api, name }: Repository, path: string, ref?: string): Promise<string | undefined> {
  const { data } = (await unlessMissing(api.rest.repos.getContent({ ...name, path, ref }))) ?? {};
  const isFile = data && 'content' in data && data.encoding === 'base64';
  return isFile ? Buffer.from(data.content, 'base64').toString() : undefined;
}

/** The paths in a folder of the default branch. */
export async function pathsIn({ api, name }: Repository, path: string): Promise<string[]> {
  const reply = await unlessMissing(api.rest.repos.getContent({ ...name, path }));
  return Array.isArray(reply?.data) ? reply.data.map((entry) => entry.path) : [];
}
