'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{READ_CODE_REMEDY:()=>READ_CODE_REMEDY,diagnosisText:()=>diagnosisText,passedOverText:()=>passedOverText,writtenLine:()=>writtenLine,writtenText:()=>writtenText});
module.exports=__toCommonJS(stdin_exports);var import_text_terminal_shared=require("./text-terminal.shared.js"),import_drift_coverage_shared=require("./drift-coverage.shared.js"),import_proposals_deletion_shared=require("./proposals-deletion.shared.js"),
import_drift_semantic_gap_shared=require("./drift-semantic-gap.shared.js"),import_drift_unread_shared=require("./drift-unread.shared.js"),import_proposals_finding_shared=require("./proposals-finding.shared.js"),
import_grouped_shared=require("./grouped.shared.js"),import_text_markdown_shared=require("./text-markdown.shared.js"),import_text_plural_shared=require("./text-plural.shared.js"),READ_CODE_REMEDY="pas\
s `--read-code` or set `readCode: true`",PAINTS={hard:import_text_terminal_shared.colors.red,soft:import_text_terminal_shared.colors.yellow,info:import_text_terminal_shared.colors.blue},MARGIN=" ".repeat(
7),indented=(text,prefix,paint=String)=>(0,import_text_terminal_shared.printable)(text).split(`
`).map(line=>`${MARGIN}${paint(prefix+line)}`),side=(label,{path,line,text,gone})=>[...indented(gone?`${path} (gone)`:`${path}:${line}`,`${label} `,import_text_terminal_shared.colors.dim),...text?indented(
text,"\u2502 "):[]],changedLines=({before,after})=>[...before.flatMap(text=>indented(text,"- ",import_text_terminal_shared.colors.red)),...after.flatMap(text=>indented(text,"+ ",import_text_terminal_shared.colors.
green))],row=(line,...cells)=>[String(line).padStart(MARGIN.length-2),...cells].join("  "),byDocument=(items,pathOf,rows)=>[...(0,import_grouped_shared.groupedBy)(items,pathOf)].map(([path,theirs])=>[
import_text_terminal_shared.colors.bold((0,import_text_terminal_shared.printable)(path)),...theirs.flatMap(rows)].join(`
`));function findingRows(finding,isLastOnLine){const{rule,severity,path,line,text,message,related,fix,brokenBy}=finding,source=finding.source??((0,import_proposals_finding_shared.isByModel)(finding)||
text.includes(`
`)?text:""),note=(0,import_proposals_deletion_shared.deletionNote)(finding,place=>`${place.path}:${place.line}`),isFixedInPlace=fix?.path===path&&fix.line===line,isInFix=isFixedInPlace&&fix.before.join(
`
`)===source,isNews=place=>!place.gone||!!place.text||!(brokenBy||message.includes(`\`${place.path}\``));return[row(line,PAINTS[severity](severity),import_text_terminal_shared.colors.dim(rule),(0,import_text_terminal_shared.printable)(
message).replaceAll(`
`,`
${MARGIN}`)),...source&&isLastOnLine&&!isInFix?indented(source,"\u2502 "):[],...brokenBy?indented(brokenBy.slice(0,12),"broken by ",import_text_terminal_shared.colors.dim):[],...related.filter(isNews).
flatMap(place=>side((0,import_proposals_finding_shared.isByModel)({rule})?"against":"see",place)),...fix&&isLastOnLine?[...indented(isFixedInPlace?"fix":`fix ${fix.path}:${fix.line}`,"",import_text_terminal_shared.colors.
dim),...changedLines(fix)]:[],...note?indented(note,""):[]]}function findingsText(findings){const shared=({path,line,text,source=text,fix})=>JSON.stringify([path,line,source,fix]),lasts=new Set(new Map(
findings.map(finding=>[shared(finding),finding])).values());return byDocument(findings,({path})=>path,finding=>findingRows(finding,lasts.has(finding)))}var inDocuments=places=>`in ${(0,import_text_plural_shared.plural)(
new Set(places.map(({path})=>path)).size,"document")}`;function headline({verdict,findings,documents,semantic,baseline}){const checked=(0,import_text_plural_shared.plural)(documents,"instruction docum\
ent");if(verdict!=="none"){const drift2=findings.filter(({severity})=>severity!=="info"),soft=drift2.filter(({severity})=>severity==="soft").length,mix=verdict==="hard"&&soft>0?` (${drift2.length-soft}\
 hard, ${soft} soft)`:"";return`${PAINTS[verdict](import_text_terminal_shared.colors.bold(`${verdict==="hard"?"Hard":"Soft"} drift`))}: ${(0,import_text_plural_shared.plural)(drift2.length,"finding")}${mix}\
 ${inDocuments(drift2)}. Checked ${checked}.`}if(documents===0&&findings.length===0)return"No instruction documents here.";if(documents===0)return import_text_terminal_shared.colors.yellow("No instruc\
tion document could be checked.");if((0,import_drift_unread_shared.unreadGap)(findings))return`Nothing found in ${checked}.`;const drift=baseline?.accepted.length?"new drift":"drift";return`${import_text_terminal_shared.colors.
green(semantic.status==="ran"?`No ${drift}`:`The rules found no ${drift}`)} in ${checked}.`}var isNote=({severity,rule})=>severity==="info"&&rule!=="unread-document",NOTES_SHOWN=3,surplusNotes=findings=>[
...(0,import_grouped_shared.groupedBy)(findings.filter(isNote),({rule})=>rule).values()].flatMap(notes=>notes.slice(NOTES_SHOWN));function notesLine(findings,leftOut){const{length}=findings.filter(isNote);
if(length===0)return;const rest=leftOut>0?` --explain shows the ${leftOut} left out here.`:"";return`${(0,import_text_plural_shared.plural)(length,"note")} marked info: advice or a doubt, which never \
fails a check.${rest}`}function writtenText(written){return byDocument(written,({fix})=>fix.path,({fix,findings})=>[...findings.map(({rule,message})=>row(fix.line,import_text_terminal_shared.colors.green(
"fixed"),import_text_terminal_shared.colors.dim(rule),(0,import_text_terminal_shared.printable)((0,import_text_markdown_shared.oneLine)(message)))),...changedLines(fix),...findings.flatMap(finding=>{const note=(0,import_proposals_deletion_shared.deletionNote)(
finding,place=>`${place.path}:${place.line}`);return note?indented(note,""):[]})])}function writtenLine(written){if(written.length===0)return"No fix was written.";const count=(0,import_text_plural_shared.plural)(
written.flatMap(({findings})=>findings).length,"finding");return`${import_text_terminal_shared.colors.green("Fixed")} ${count} ${inDocuments(written.map(({fix})=>fix))}. Nothing was committed.`}function passedOverText(passedOver){
const rows=passedOver.map(({path,line,text,excuse,reason})=>(0,import_text_terminal_shared.printable)(`${path}:${line}  ${text}  ${excuse}: ${reason}`));return[import_text_terminal_shared.colors.bold(
`Passed over ${(0,import_text_plural_shared.plural)(rows.length,"reference")}.`),...rows,""].join(`
`)}function diagnosisText(diagnosis,{done,baseline,caveat},explain=!1){const{findings,semantic,claims,documents,usage}=diagnosis,footer=[...done,headline(diagnosis),...baseline],leftOut=new Set(explain?
[]:surplusNotes(findings)),notes=notesLine(findings,leftOut.size);notes&&footer.push(import_text_terminal_shared.colors.dim(notes));for(const line of[(0,import_drift_unread_shared.unreadGap)(findings),
caveat])line&&footer.push(import_text_terminal_shared.colors.yellow(line));const gap=(0,import_drift_semantic_gap_shared.semanticGap)(semantic);gap&&footer.push((semantic.status==="failed"?import_text_terminal_shared.colors.
yellow:import_text_terminal_shared.colors.dim)((0,import_text_terminal_shared.printable)(gap)));const coverage=(0,import_drift_coverage_shared.coverageText)(claims)??(documents>0&&(0,import_drift_coverage_shared.unreadCodeText)(
diagnosis,READ_CODE_REMEDY));return coverage&&footer.push((claims.leftOut?.length?import_text_terminal_shared.colors.yellow:import_text_terminal_shared.colors.dim)((0,import_text_terminal_shared.printable)(
coverage))),usage?.calls&&footer.push(import_text_terminal_shared.colors.dim((0,import_text_terminal_shared.printable)(`${usage.model}: ${(0,import_drift_coverage_shared.spendingOf)(usage)}`))),[...findingsText(
findings.filter(finding=>!leftOut.has(finding))),footer.join(`
`)].join(`

`)}0&&(module.exports={READ_CODE_REMEDY,diagnosisText,passedOverText,writtenLine,writtenText});
