'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{groupByFix:()=>groupByFix,renderComment:()=>renderComment,renderDecision:()=>renderDecision,renderPast:()=>renderPast,renderReport:()=>renderReport,renderReviewBody:()=>renderReviewBody,
renderSummary:()=>renderSummary,showDiagnosis:()=>showDiagnosis});module.exports=__toCommonJS(stdin_exports);var import_proposals_proposal_shared=require("./proposals-proposal.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),
MAX_FINDINGS=5,MAX_SIDES=3,MAX_QUOTED_LINES=6,MAX_QUOTED_CHARS=500,MAX_MESSAGE_CHARS=1e3,WITHHELD={secret:"The fix is not shown because its lines hold what looks like a secret.","too-long":"The fix is\
 too long to show here."};function place({path,line,text,gone},links){const file=`${gone?links.base:links.head}${(0,import_cli_check_print_shared.urlPath)(path)}`,when=gone?" (before this change)":"";
if(text===void 0&&line<=1)return`[${(0,import_cli_check_print_shared.inlineCode)(path)}](${file})${when}`;const end=line+(text??"").split(`
`).length-1;return`[${(0,import_cli_check_print_shared.inlineCode)(`${path}:${line}`)}](${file}?plain=1#L${line}${end>line?`-L${end}`:""})${when}`}function passage(label,text){const lines=(0,import_cli_check_print_shared.clip)(
text,MAX_QUOTED_CHARS).split(`
`),shown=lines.length>MAX_QUOTED_LINES?[...lines.slice(0,MAX_QUOTED_LINES),"\u2026"]:lines;return`${label}
${(0,import_cli_check_print_shared.quote)(shown)}`.trimEnd()}var reason=finding=>(0,import_cli_check_print_shared.prose)((0,import_cli_check_print_shared.clip)(finding.message,MAX_MESSAGE_CHARS));function describe(finding,links){
const sides=finding.related.slice(0,MAX_SIDES),causes=sides.filter(({text})=>!text).map(side=>place(side,links)),where=`In ${place(finding,links)}${causes.length>0?`, because of ${causes.join(", ")}`:
""}`,isNamed=!(0,import_cli_check_print_shared.isByModel)(finding)&&finding.message.includes(`\`${finding.text}\``);return(0,import_cli_check_print_shared.paragraphs)(`**${finding.severity==="hard"?"H\
ard":"Soft"} drift:** ${reason(finding)}`,passage(where,isNamed?"":finding.text),...sides.map(side=>side.text&&passage(`${(0,import_cli_check_print_shared.isByModel)(finding)?"Against":"Because of"} ${place(
side,links)}`,side.text)))}function fixAsDiff({path,line,fix,withheld},links){if(!fix)return withheld&&`${WITHHELD[withheld]} Run \`driftmend check\` to see it.`;const lines=[...fix.before.map(line2=>`\
-${line2}`),...fix.after.map(line2=>`+${line2}`)],isElsewhere=fix.path!==path||fix.line!==line;return(0,import_cli_check_print_shared.paragraphs)(isElsewhere&&`Proposed fix at ${place({...fix,text:fix.
before.join(`
`)},links)}`,(0,import_cli_check_print_shared.fenced)("diff",lines.map(import_cli_check_print_shared.oneLine)))}function renderFindings(group,links,suggestion,hint){const shown=group.slice(0,MAX_FINDINGS),
footer=[...shown.map(({rule,id})=>`${rule} ${(0,import_cli_check_print_shared.inlineCode)(id)}`),...hint?[hint]:[]];return(0,import_cli_check_print_shared.paragraphs)(...shown.map(finding=>describe(finding,
links)),group.length>shown.length&&`The same fix mends ${(0,import_cli_check_print_shared.plural)(group.length-shown.length,"more finding")}.`,(0,import_cli_check_print_shared.deletionNote)(group[0],side=>place(
side,links)),suggestion?(0,import_cli_check_print_shared.fenced)("suggestion",suggestion):fixAsDiff(group[0],links),`<sub>${footer.join(" \xB7 ")}</sub>`)}function renderComment(group,links,suggestion){
const hint=`Reply ${group[0].fix&&!suggestion?"`/driftmend apply` to commit the fix, or ":""}\`/driftmend reject REASON\` if this is a false alarm.`;return renderFindings(group,links,suggestion,hint)}
var renderPast=(group,links)=>(0,import_cli_check_print_shared.paragraphs)("<details><summary>What was reported</summary>",renderFindings(group,links),"</details>");function renderDecision({status,decidedBy:by,
commit,reason:reason2=""}){const credit=`${by?` by ${(0,import_cli_check_print_shared.inlineCode)(by)}`:""}${commit?` in ${commit}`:""}`;return status==="applied"?`**Healed:** accepted${credit}.`:status===
"fixed"?`**Healed:** fixed another way${credit}.`:status==="rejected"?`**Rejected**${credit}: ${(0,import_cli_check_print_shared.prose)(reason2)}`:"**No longer reported.** It was silenced or overtaken\
, and is not known to be mended."}var renderReviewBody=findings=>`Driftmend has ${(0,import_cli_check_print_shared.plural)(findings,"new finding")} on the instructions that coding agents read.`,MAX_FIX_CHARS=16e3;
async function showFix(fix){if(!fix)return{};const text=[fix.path,...fix.before,...fix.after].join(`
`);return text.length>MAX_FIX_CHARS?{withheld:"too-long"}:await(0,import_cli_check_print_shared.redact)(text)===text?{fix}:{withheld:"secret"}}var showSide=async side=>({...side,path:await(0,import_cli_check_print_shared.redact)(
side.path),text:side.text&&await(0,import_cli_check_print_shared.redact)(side.text)});async function showFinding(finding){const{id,rule,severity,line,surroundings}=finding,shown={rule,severity,path:await(0,import_cli_check_print_shared.redact)(
finding.path),line,text:await(0,import_cli_check_print_shared.redact)(finding.text),message:await(0,import_cli_check_print_shared.redact)(finding.message),related:await Promise.all(finding.related.map(
showSide)),surroundings,...await showFix(finding.fix)};return{...shown,id:(0,import_cli_check_print_shared.isByModel)(finding)?id.replace((0,import_cli_check_print_shared.fingerprint)(finding),(0,import_cli_check_print_shared.fingerprint)(
shown)):id}}async function showDiagnosis(diagnosis){const all=await Promise.all(diagnosis.findings.map(showFinding)),{status,reason:reason2}=diagnosis.semantic,coverage=(0,import_cli_check_print_shared.coverageText)(
diagnosis.claims),having=severity=>all.filter(one=>one.severity===severity);return{...diagnosis,semantic:{status,reason:reason2&&await(0,import_cli_check_print_shared.redact)(reason2)},coverage:coverage&&
await(0,import_cli_check_print_shared.redact)(coverage),findings:[...having("hard"),...having("soft")],notes:having("info")}}var groupByFix=findings=>[...(0,import_cli_check_print_shared.groupedBy)(findings,
({fix,id})=>JSON.stringify(fix??id)).values()],MAX_COMMENT_CHARS=34e3,MAX_REPORT_CHARS=3e5,MAX_NOTES=20,MAX_SETTLED_CHARS=2500,COMMANDS="<sub>Comment `/driftmend apply ID` to commit a fix, or `/driftm\
end reject ID REASON` for a false alarm.</sub>";function applyAllHint(findings){const{length}=groupByFix(findings.filter(({fix})=>fix));return length>1?`Comment \`/driftmend apply all\` to make the ${length}\
 fixes in one commit.`:void 0}function headline({findings,semantic,documents},closing){const hard=findings.filter(finding=>finding.severity==="hard").length,counts=[hard&&`${hard} hard`,findings.length-
hard&&`${findings.length-hard} soft`].filter(Boolean);return findings.length>0?`${(0,import_cli_check_print_shared.plural)(findings.length,"finding")} (${counts.join(", ")})`:closing||`${semantic.status===
"ran"?"no drift":"the rules found no drift"} in ${(0,import_cli_check_print_shared.plural)(documents,"document")}`}function spending(usage){return usage?.calls?`<sub>${(0,import_cli_check_print_shared.inlineCode)(
usage.model)}: ${(0,import_cli_check_print_shared.spendingOf)(usage)}</sub>`:void 0}var listItem=(finding,links,url)=>`- **${finding.severity}** ${place(finding,links)}: ${reason(finding)}${url?` ([co\
mment](${url}))`:""}`;function body(findings,links,comments,limit){const details=[],listed=findings.filter(({id})=>comments.has(id));let room=limit;for(const group of groupByFix(findings.filter(({id})=>!comments.
has(id)))){const text=`---

${renderFindings(group,links)}`;room-text.length<limit/3?listed.push(...group):(details.push(text),room-=text.length+2)}const items=[];for(const finding of listed){const id=comments.has(finding.id)?"":
` ${(0,import_cli_check_print_shared.inlineCode)(finding.id)}`,item=listItem(finding,links,comments.get(finding.id))+id;if(room-=item.length+1,room<0)break;items.push(item)}const left=listed.length-items.
length;return left>0&&items.push(`- And ${(0,import_cli_check_print_shared.plural)(left,"more finding")}: \`driftmend check\` lists them all.`),(0,import_cli_check_print_shared.paragraphs)(items.join(
`
`),...details)}var unreadIn=({notes})=>notes.filter(({rule})=>rule==="unread-document");function opening(diagnosis,closing){const gap=(0,import_cli_check_print_shared.semanticGap)(diagnosis.semantic),
unread=(0,import_cli_check_print_shared.unreadGap)(diagnosis.notes),title=`### Driftmend: ${headline(diagnosis,unread?void 0:closing)}`;return(0,import_cli_check_print_shared.paragraphs)(title,gap&&(0,import_cli_check_print_shared.prose)(
gap),diagnosis.coverage&&(0,import_cli_check_print_shared.prose)(diagnosis.coverage),unread)}function settledList(kept){const items=kept.filter(one=>!(0,import_proposals_proposal_shared.isOpen)(one)).
map(one=>`- ${(0,import_cli_check_print_shared.inlineCode)(one.id)} in ${(0,import_cli_check_print_shared.inlineCode)(one.finding.path)}. ${renderDecision(one)}`);let room=MAX_SETTLED_CHARS;const shown=items.
toReversed().filter(item=>(room-=item.length+1,room>=0));return shown.length<items.length&&shown.push(`- And ${items.length-shown.length} more.`),(0,import_cli_check_print_shared.paragraphs)(items.length>
0&&"#### Settled",shown.join(`
`))}var renderSummary=(diagnosis,links,comments,{closing,kept,canCommit}={kept:[]})=>(0,import_cli_check_print_shared.paragraphs)(opening(diagnosis,closing),body(diagnosis.findings,links,comments,MAX_COMMENT_CHARS),
canCommit&&applyAllHint(diagnosis.findings),diagnosis.findings.some(({id})=>!comments.has(id))&&COMMANDS,settledList(kept),spending(diagnosis.usage));function renderReport(diagnosis,links){const skipped=unreadIn(
diagnosis).slice(0,MAX_NOTES).map(note=>`- ${place(note,links)}: ${reason(note)}`);return(0,import_cli_check_print_shared.paragraphs)(opening(diagnosis),skipped.join(`
`),body(diagnosis.findings,links,new Map,MAX_REPORT_CHARS),spending(diagnosis.usage))}0&&(module.exports={groupByFix,renderComment,renderDecision,renderPast,renderReport,renderReviewBody,renderSummary,showDiagnosis});
