'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{groupByFix:()=>groupByFix,renderComment:()=>renderComment,renderDecision:()=>renderDecision,renderPast:()=>renderPast,renderReport:()=>renderReport,renderReviewBody:()=>renderReviewBody,
renderSummary:()=>renderSummary,showDiagnosis:()=>showDiagnosis});module.exports=__toCommonJS(stdin_exports);var import_chunk_DOH2Z72L=require("./chunk-DOH2Z72L.js"),import_chunk_7MT4AK7N=require("./chunk-7MT4AK7N.js"),
import_chunk_OQGO37JP=require("./chunk-OQGO37JP.js"),import_chunk_XQMELAEQ=require("./chunk-XQMELAEQ.js"),import_chunk_TAO3UMAP=require("./chunk-TAO3UMAP.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),
import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),MAX_FINDINGS=5,MAX_SIDES=3,MAX_QUOTED_LINES=6,MAX_QUOTED_CHARS=500,MAX_MESSAGE_CHARS=1e3,WITHHELD={secret:"The fix is not shown because its lines h\
old what looks like a secret.","too-long":"The fix is too long to show here."};function place({path,line,text,gone},links){let file=`${gone?links.base:links.head}${(0,import_chunk_56ZOEMFZ.urlPath)(path)}`,
when=gone?" (before this change)":"";if(text===void 0&&line<=1)return`[${(0,import_chunk_56ZOEMFZ.inlineCode)(path)}](${file})${when}`;let end=line+(text??"").split(`
`).length-1;return`[${(0,import_chunk_56ZOEMFZ.inlineCode)(`${path}:${line}`)}](${file}?plain=1#L${line}${end>line?`-L${end}`:""})${when}`}function passage(label,text){let lines=(0,import_chunk_56ZOEMFZ.clip)(
text,MAX_QUOTED_CHARS).split(`
`),shown=lines.length>MAX_QUOTED_LINES?[...lines.slice(0,MAX_QUOTED_LINES),"\u2026"]:lines;return`${label}
${(0,import_chunk_56ZOEMFZ.quote)(shown)}`.trimEnd()}var reason=finding=>(0,import_chunk_56ZOEMFZ.prose)((0,import_chunk_56ZOEMFZ.clip)(finding.message,MAX_MESSAGE_CHARS));function describe(finding,links){
let sides=finding.related.slice(0,MAX_SIDES),isContradiction=finding.rule==="contradiction",causes=sides.filter(({text})=>!text).map(side=>place(side,links)),where=`In ${place(finding,links)}${causes.
length>0?`, because of ${causes.join(", ")}`:""}`,isNamed=!isContradiction&&finding.message.includes(`\`${finding.text}\``);return(0,import_chunk_56ZOEMFZ.paragraphs)(`**${finding.severity==="hard"?"H\
ard":"Soft"} drift:** ${reason(finding)}`,passage(where,isNamed?"":finding.text),...sides.map(side=>side.text&&passage(`${isContradiction?"Against":"Because of"} ${place(side,links)}`,side.text)))}function fixAsDiff({
path,line,fix,withheld},links){if(!fix)return withheld&&`${WITHHELD[withheld]} Run \`driftmend check\` to see it.`;let lines=[...fix.before.map(line2=>`-${line2}`),...fix.after.map(line2=>`+${line2}`)],
isElsewhere=fix.path!==path||fix.line!==line;return(0,import_chunk_56ZOEMFZ.paragraphs)(isElsewhere&&`Proposed fix at ${place({...fix,text:fix.before.join(`
`)},links)}`,(0,import_chunk_56ZOEMFZ.fenced)("diff",lines.map(import_chunk_56ZOEMFZ.oneLine)))}function renderFindings(group,links,suggestion,hint){let shown=group.slice(0,MAX_FINDINGS),footer=[...shown.
map(({rule,id})=>`${rule} ${(0,import_chunk_56ZOEMFZ.inlineCode)(id)}`),...hint?[hint]:[]];return(0,import_chunk_56ZOEMFZ.paragraphs)(...shown.map(finding=>describe(finding,links)),group.length>shown.
length&&`The same fix mends ${(0,import_chunk_53FQUCOZ.plural)(group.length-shown.length,"more finding")}.`,suggestion?(0,import_chunk_56ZOEMFZ.fenced)("suggestion",suggestion):fixAsDiff(group[0],links),
`<sub>${footer.join(" \xB7 ")}</sub>`)}function renderComment(group,links,suggestion){let hint=`Reply ${group[0].fix&&!suggestion?"`/driftmend apply` to commit the fix, or ":""}\`/driftmend reject REAS\
ON\` if this is a false alarm.`;return renderFindings(group,links,suggestion,hint)}var renderPast=(group,links)=>(0,import_chunk_56ZOEMFZ.paragraphs)("<details><summary>What was reported</summary>",renderFindings(
group,links),"</details>");function renderDecision({status,by,commit,reason:reason2=""}){let credit=`${by?` by ${(0,import_chunk_56ZOEMFZ.inlineCode)(by)}`:""}${commit?` in ${commit}`:""}`;return{applied:`\
**Healed:** accepted${credit}.`,fixed:`**Healed:** fixed another way${credit}.`,rejected:`**Rejected**${credit}: ${(0,import_chunk_56ZOEMFZ.prose)(reason2)}`,retired:"**No longer reported.** It was si\
lenced or overtaken, and is not known to be mended."}[status]}var renderReviewBody=findings=>`Driftmend has ${(0,import_chunk_53FQUCOZ.plural)(findings,"new finding")} on the instructions that coding \
agents read.`,MAX_FIX_CHARS=16e3;async function showFix(fix){if(!fix)return{};let text=[fix.path,...fix.before,...fix.after].join(`
`);return text.length>MAX_FIX_CHARS?{withheld:"too-long"}:await(0,import_chunk_TAO3UMAP.redact)(text)===text?{fix}:{withheld:"secret"}}var showSide=async side=>({...side,path:await(0,import_chunk_TAO3UMAP.redact)(
side.path),text:side.text&&await(0,import_chunk_TAO3UMAP.redact)(side.text)});async function showFinding(finding){let{id,rule,severity,line,surroundings}=finding,shown={rule,severity,path:await(0,import_chunk_TAO3UMAP.redact)(
finding.path),line,text:await(0,import_chunk_TAO3UMAP.redact)(finding.text),message:await(0,import_chunk_TAO3UMAP.redact)(finding.message),related:await Promise.all(finding.related.map(showSide)),surroundings,
...await showFix(finding.fix)};return{...shown,id:rule==="contradiction"?id.replace((0,import_chunk_7MT4AK7N.fingerprint)(finding),(0,import_chunk_7MT4AK7N.fingerprint)(shown)):id}}async function showDiagnosis(diagnosis){
let all=await Promise.all(diagnosis.findings.map(showFinding)),{status,reason:reason2}=diagnosis.semantic,having=severity=>all.filter(one=>one.severity===severity);return{...diagnosis,semantic:{status,
reason:reason2&&await(0,import_chunk_TAO3UMAP.redact)(reason2)},findings:[...having("hard"),...having("soft")],notes:having("info")}}function groupByFix(findings){let groups=new Map;for(let finding of findings){
let key=JSON.stringify(finding.fix??finding.id);groups.set(key,[...groups.get(key)??[],finding])}return[...groups.values()]}var MAX_COMMENT_CHARS=34e3,MAX_REPORT_CHARS=3e5,MAX_NOTES=20,MAX_SETTLED_CHARS=2500,
COMMANDS="<sub>Comment `/driftmend apply ID` to commit a fix, or `/driftmend reject ID REASON` for a false alarm.</sub>";function headline({findings,semantic,documents},closing){let hard=findings.filter(
finding=>finding.severity==="hard").length,counts=[hard&&`${hard} hard`,findings.length-hard&&`${findings.length-hard} soft`].filter(Boolean);return findings.length>0?`${(0,import_chunk_53FQUCOZ.plural)(
findings.length,"finding")} (${counts.join(", ")})`:closing||`${semantic.status==="ran"?"no drift":"the rules found no drift"} in ${(0,import_chunk_53FQUCOZ.plural)(documents,"document")}`}function spending(usage){
return usage?.calls?`<sub>${(0,import_chunk_56ZOEMFZ.inlineCode)(usage.model)}: ${(0,import_chunk_DOH2Z72L.spendingOf)(usage)}</sub>`:void 0}var listItem=(finding,links,url)=>`- **${finding.severity}*\
* ${place(finding,links)}: ${reason(finding)}${url?` ([comment](${url}))`:""}`;function body(findings,links,comments,limit){let details=[],listed=findings.filter(({id})=>comments.has(id)),room=limit;for(let group of groupByFix(
findings.filter(({id})=>!comments.has(id)))){let text=`---

${renderFindings(group,links)}`;room-text.length<limit/3?listed.push(...group):(details.push(text),room-=text.length+2)}let items=[];for(let finding of listed){let id=comments.has(finding.id)?"":` ${(0,import_chunk_56ZOEMFZ.inlineCode)(
finding.id)}`,item=listItem(finding,links,comments.get(finding.id))+id;if(room-=item.length+1,room<0)break;items.push(item)}let left=listed.length-items.length;return left>0&&items.push(`- And ${(0,import_chunk_53FQUCOZ.plural)(
left,"more finding")}: \`driftmend check\` lists them all.`),(0,import_chunk_56ZOEMFZ.paragraphs)(items.join(`
`),...details)}var unreadIn=({notes})=>notes.filter(({rule})=>rule==="unread-document");function opening(diagnosis,closing){let gap=(0,import_chunk_OQGO37JP.semanticGap)(diagnosis.semantic),unread=(0,import_chunk_XQMELAEQ.unreadGap)(
diagnosis.notes);return(0,import_chunk_56ZOEMFZ.paragraphs)(`### Driftmend: ${headline(diagnosis,unread?void 0:closing)}`,gap&&(0,import_chunk_56ZOEMFZ.prose)(gap),unread)}function settledList(kept){let items=kept.
flatMap(({id,path,decision})=>decision?[`- ${(0,import_chunk_56ZOEMFZ.inlineCode)(id)} in ${(0,import_chunk_56ZOEMFZ.inlineCode)(path)}. ${renderDecision(decision)}`]:[]),room=MAX_SETTLED_CHARS,shown=items.
toReversed().filter(item=>(room-=item.length+1,room>=0));return shown.length<items.length&&shown.push(`- And ${items.length-shown.length} more.`),(0,import_chunk_56ZOEMFZ.paragraphs)(items.length>0&&"\
#### Settled",shown.join(`
`))}var renderSummary=(diagnosis,links,comments,{closing,kept}={kept:[]})=>(0,import_chunk_56ZOEMFZ.paragraphs)(opening(diagnosis,closing),body(diagnosis.findings,links,comments,MAX_COMMENT_CHARS),diagnosis.
findings.some(({id})=>!comments.has(id))&&COMMANDS,settledList(kept),spending(diagnosis.usage));function renderReport(diagnosis,links){let skipped=unreadIn(diagnosis).slice(0,MAX_NOTES).map(note=>`- ${place(
note,links)}: ${reason(note)}`);return(0,import_chunk_56ZOEMFZ.paragraphs)(opening(diagnosis),skipped.join(`
`),body(diagnosis.findings,links,new Map,MAX_REPORT_CHARS),spending(diagnosis.usage))}0&&(module.exports={groupByFix,renderComment,renderDecision,renderPast,renderReport,renderReviewBody,renderSummary,showDiagnosis});
