import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{createHash}from"node:crypto";var RULE_IDS=["stale-path","broken-link","broken-import","stale-command","package-manager","runtime-version","dead-glob","hidden-document","dangling-symlink","codex\
-limit","import-cycle","import-depth","bad-frontmatter","duplicate-heading","required-section","section-length","unread-document","contradiction"],squeeze=text=>text.replace(/\s+/g," ").trim();function fingerprint({
rule,path,text,related}){let otherSides=rule==="contradiction"?related.flatMap(side=>[side.path,squeeze(side.text??"")]):[];return createHash("sha256").update(JSON.stringify([rule,path,squeeze(text),...otherSides])).
digest("hex").slice(0,8)}function verdictOf(findings){return findings.some(finding=>finding.severity==="hard")?"hard":findings.some(finding=>finding.severity==="soft")?"soft":"none"}export{RULE_IDS,fingerprint,verdictOf};
