// Text from a log, a workflow or GitHub, made safe for a post.
import { clip, inlineCode, prose } from '../../text/markdown.ts';
import { redact } from '../../text/redact.ts';

export const named = async (text: string): Promise<string> => inlineCode(clip(await redact(text), 200));

export const sentence = async (text: string): Promise<string> =>
  `${prose(clip(await redact(text), 600)).replace(/\.$/, '')}.`;
