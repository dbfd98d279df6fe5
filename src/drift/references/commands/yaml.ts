// Imported on demand, so that a check which meets no Taskfile does not load the parser.
import { parse } from 'yaml';
import { isNestedTooDeeply } from '../../../repo/yaml-depth.ts';

/** Throws if the text is malformed. */
export function parseYaml(text: string): Record<string, unknown> | null {
  if (isNestedTooDeeply(text)) throw new Error('The YAML is nested too deeply.');
  return parse(text, { logLevel: 'error' });
}
