import type { Document, Import } from '../../instructions/document.ts';
import { expandsImports } from '../../instructions/loading.ts';
import { MAX_IMPORT_DEPTH } from '../../limits.ts';
import type { Finding } from '../../proposals/finding.ts';
import type { Rule } from '../rule.ts';

interface Step {
  document: Document;
  by: Import;
}

function report({ document, by }: Step, earlier: readonly Step[]): Finding {
  const circle = [...earlier.map((step) => step.document.path), document.path, by.target];
  return {
    rule: 'import-cycle',
    severity: 'soft',
    path: document.path,
    line: by.line,
    text: `@${by.text}`,
    message: `This import closes a cycle, so it adds nothing: ${circle.map((path) => `\`${path}\``).join(' → ')}.`,
    related: earlier.map((step) => ({ path: step.document.path, line: step.by.line, text: `@${step.by.text}` })),
  };
}

export const importCycle: Rule = {
  id: 'import-cycle',
  description: 'An `@import` leads back to a document that imports it.',
  spansDocuments: true,
  check({ setup, documents }) {
    const findings: Finding[] = [];
    const visited = new Set<Document>();
    const visit = (document: Document, trail: readonly Step[]): void => {
      if (visited.has(document) || trail.length > MAX_IMPORT_DEPTH) return;
      visited.add(document);
      for (const by of document.resolvedImports) {
        const target = setup.documents.get(by.target ?? '');
        if (!target) continue;
        const steps = [...trail, { document, by }];
        const start = steps.findIndex((step) => step.document === target);
        if (start < 0) visit(target, steps);
        else if (documents.includes(document)) findings.push(report({ document, by }, trail.slice(start)));
      }
    };
    for (const load of setup.loads) if (expandsImports(load)) visit(load.document, []);
    return findings;
  },
};
