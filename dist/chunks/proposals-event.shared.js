'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{LEDGER_BRANCH:()=>LEDGER_BRANCH,QUEUE_FOLDER:()=>QUEUE_FOLDER,YAML_STYLE:()=>YAML_STYLE,coerce_exports:()=>coerce_exports,editedBody:()=>editedBody,eventFile:()=>eventFile,
findPassage:()=>findPassage,fixKey:()=>fixKey,healingEvent:()=>healingEvent,iso_exports:()=>iso_exports,loadEvents:()=>loadEvents,loadProposals:()=>loadProposals,loadRecords:()=>loadRecords,locateFix:()=>locateFix,
placesOfFix:()=>placesOfFix,proposalFile:()=>proposalFile,proposalPath:()=>proposalPath,reviseProposal:()=>reviseProposal,siteOf:()=>siteOf,textHash:()=>textHash});module.exports=__toCommonJS(stdin_exports);
var import_proposals_version_shared=require("./proposals-version.shared.js"),import_config_rule_ids_shared=require("./config-rule-ids.shared.js"),import_instructions_markdown_shared=require("./instructions-markdown.shared.js"),
import_config_yaml_shared=require("./config-yaml.shared.js"),import_lib_yaml_dist_compose_compose_collection_shared=require("./lib-yaml-dist-compose-compose-collection.shared.js"),import_lib_zod_v4_classic_checks_shared=require("./lib-zod-v4-classic-checks.shared.js"),
import_proposals_proposal_shared=require("./proposals-proposal.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_runtime=require("./runtime.js"),iso_exports={};(0,import_runtime.__export)(
iso_exports,{ZodISODate:()=>import_lib_zod_v4_classic_checks_shared.ZodISODate,ZodISODateTime:()=>import_lib_zod_v4_classic_checks_shared.ZodISODateTime,ZodISODuration:()=>import_lib_zod_v4_classic_checks_shared.ZodISODuration,
ZodISOTime:()=>import_lib_zod_v4_classic_checks_shared.ZodISOTime,date:()=>date,datetime:()=>datetime,duration:()=>duration,time:()=>time});function datetime(params){return(0,import_lib_zod_v4_classic_checks_shared._isoDateTime)(
import_lib_zod_v4_classic_checks_shared.ZodISODateTime,params)}function date(params){return(0,import_lib_zod_v4_classic_checks_shared._isoDate)(import_lib_zod_v4_classic_checks_shared.ZodISODate,params)}
function time(params){return(0,import_lib_zod_v4_classic_checks_shared._isoTime)(import_lib_zod_v4_classic_checks_shared.ZodISOTime,params)}function duration(params){return(0,import_lib_zod_v4_classic_checks_shared._isoDuration)(
import_lib_zod_v4_classic_checks_shared.ZodISODuration,params)}var coerce_exports={};(0,import_runtime.__export)(coerce_exports,{bigint:()=>bigint,boolean:()=>boolean2,date:()=>date2,number:()=>number,
string:()=>string2});function string2(params){return(0,import_lib_zod_v4_classic_checks_shared._coercedString)(import_lib_zod_v4_classic_checks_shared.ZodString,params)}function number(params){return(0,import_lib_zod_v4_classic_checks_shared._coercedNumber)(
import_lib_zod_v4_classic_checks_shared.ZodNumber,params)}function boolean2(params){return(0,import_lib_zod_v4_classic_checks_shared._coercedBoolean)(import_lib_zod_v4_classic_checks_shared.ZodBoolean,
params)}function bigint(params){return(0,import_lib_zod_v4_classic_checks_shared._coercedBigint)(import_lib_zod_v4_classic_checks_shared.ZodBigInt,params)}function date2(params){return(0,import_lib_zod_v4_classic_checks_shared._coercedDate)(
import_lib_zod_v4_classic_checks_shared.ZodDate,params)}function formatFix({path,line:line2,before,after},{above,below}={above:[],below:[]}){const signed=(sign,lines)=>lines.map(text=>sign+text),start=line2-
above.length,context=above.length+below.length,hunk={oldStart:start,oldLines:before.length+context,newStart:start,newLines:after.length+context,lines:[...signed(" ",above),...signed("-",before),...signed(
"+",after),...signed(" ",below)]},names={oldFileName:`a/${path}`,newFileName:`b/${path}`,oldHeader:void 0,newHeader:void 0};return(0,import_cli_check_print_shared.formatPatch)({...names,hunks:[hunk],isGit:!0})}
function parseFix(path,diff){const header=diff.findIndex(row=>row.startsWith("@@ ")),start=Number(/^@@ -(\d+)/.exec(diff[header]??"")?.[1]),rows=diff.slice(header+1).map(row=>row||" "),stray=rows.find(
row=>!/^[ +-]/.test(row));if(!start)throw new import_cli_check_print_shared.UserError("its diff has no `@@ -LINE` header; put it back");if(stray!==void 0)throw new import_cli_check_print_shared.UserError(
`start this line of its diff with a space, + or -: ${stray}`);const first=rows.findIndex(row=>row[0]!==" "),changed=rows.slice(first,rows.findLastIndex(row=>row[0]!==" ")+1),texts=(some,sign="")=>some.
flatMap(row=>row[0]===sign?[]:[row.slice(1)]),before=texts(changed,"+");if(before.length===0)throw new import_cli_check_print_shared.UserError("its diff replaces no line; keep at least one line that s\
tarts with -");return{fix:{path,line:start+first,before,after:texts(changed,"-")},above:texts(rows.slice(0,first)),below:texts(rows.slice(first+changed.length))}}var eventSchema=(0,import_lib_zod_v4_classic_checks_shared.object)(
{version:import_proposals_version_shared.formatVersion,id:(0,import_lib_zod_v4_classic_checks_shared.string)(),outcome:(0,import_lib_zod_v4_classic_checks_shared._enum)(["accepted","fixed"]),rule:(0,import_lib_zod_v4_classic_checks_shared.string)(),
path:(0,import_lib_zod_v4_classic_checks_shared.string)(),pull:(0,import_lib_zod_v4_classic_checks_shared.int)().optional(),proposedAt:(0,import_lib_zod_v4_classic_checks_shared.string)(),confirmedAt:(0,import_lib_zod_v4_classic_checks_shared.string)(),
confirmedBy:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),commit:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),rationale:(0,import_lib_zod_v4_classic_checks_shared.string)(),
diff:(0,import_lib_zod_v4_classic_checks_shared.string)().optional()});function healingEvent(healed){const{id,status,finding,origin,site,proposedAt,decidedAt=proposedAt,decidedBy,commit}=healed;return{
version:1,id,rule:finding.rule,path:finding.path,pull:origin.kind==="pull"?origin.pull:void 0,proposedAt,outcome:status==="applied"?"accepted":"fixed",confirmedAt:decidedAt,confirmedBy:decidedBy,commit,
rationale:finding.message,diff:finding.fix&&formatFix(finding.fix,site)}}function parseEvent(text,file){try{return(0,import_proposals_version_shared.versioned)(eventSchema).parse(JSON.parse((0,import_cli_check_print_shared.withoutBom)(
text)))}catch(error){const cause=error instanceof import_lib_zod_v4_classic_checks_shared.ZodError?(0,import_lib_zod_v4_classic_checks_shared.prettifyError)(error).replace(/\s+/g," "):"not JSON";throw new import_cli_check_print_shared.UserError(
`${file}: not a healing event (${cause}).`)}}var CONTEXT_LINES=3,textHash=text=>text===void 0?"":(0,import_cli_check_print_shared.digest)((0,import_cli_check_print_shared.splitLines)(text).join(`
`),16);function sectionHash(markdown,line2,endLine){const lines=markdown.lines.slice(((0,import_instructions_markdown_shared.sectionAt)(markdown,line2)?.line??1)-1,(0,import_instructions_markdown_shared.sectionAt)(
markdown,endLine)?.endLine);return textHash(lines.join(`
`).trimEnd())}function siteOf(text,fix){const markdown=(0,import_instructions_markdown_shared.parseMarkdown)(text);return{section:sectionHash(markdown,fix.line,(0,import_cli_check_print_shared.lastLine)(
fix)),above:markdown.lines.slice(Math.max(0,fix.line-1-CONTEXT_LINES),fix.line-1),below:markdown.lines.slice((0,import_cli_check_print_shared.lastLine)(fix),(0,import_cli_check_print_shared.lastLine)(
fix)+CONTEXT_LINES)}}var placesOfFix=(lines,fix)=>lines.flatMap((_,at)=>fix.before.every((text,n)=>lines[at+n]?.trimEnd()===text.trimEnd())?[{...fix,line:at+1,before:lines.slice(at,at+fix.before.length)}]:
[]);function locateFix(text,{finding:{fix},site}){if(!fix||!site)return;const markdown=(0,import_instructions_markdown_shared.parseMarkdown)(text),{lines}=markdown,isUnchanged=place=>sectionHash(markdown,
place.line,(0,import_cli_check_print_shared.lastLine)(place))===site.section||[place.line,(0,import_cli_check_print_shared.lastLine)(place)].some(line2=>sectionHash(markdown,line2,line2)===site.section),
fit=place=>site.above.filter((row,n)=>lines[place.line-1-site.above.length+n]===row).length+site.below.filter((row,n)=>lines[(0,import_cli_check_print_shared.lastLine)(place)+n]===row).length,distance=({
line:line2})=>Math.abs(line2-fix.line);return placesOfFix(lines,fix).sort((a,b)=>fit(b)-fit(a)||distance(a)-distance(b)).find(isUnchanged)}var fixKey=({finding:{fix},site})=>fix&&textHash(JSON.stringify(
[fix,site?.section]));function findPassage(lines,passage,near){const wanted=(0,import_cli_check_print_shared.compact)(passage),rows=lines.map(import_cli_check_print_shared.compact);return rows.flatMap(
(first,start)=>{let[end,length]=[start,0];for(;first!==""&&end<rows.length&&length<wanted.length&&wanted.startsWith(rows[end]??"",length);)length+=rows[end++]?.length??0;return length>0&&length===wanted.
length?[{line:start+1,endLine:end}]:[]}).sort((a,b)=>Math.abs(a.line-near)-Math.abs(b.line-near))[0]}var import_yaml=(0,import_runtime.__toESM)((0,import_lib_yaml_dist_compose_compose_collection_shared.require_dist)(),
1),line=(0,import_lib_zod_v4_classic_checks_shared.int)().nonnegative(),time2=iso_exports.datetime({offset:!0}),frontmatter=(0,import_lib_zod_v4_classic_checks_shared.object)({version:import_proposals_version_shared.formatVersion,
status:(0,import_lib_zod_v4_classic_checks_shared.string)().trim().toLowerCase().pipe((0,import_lib_zod_v4_classic_checks_shared._enum)(import_proposals_proposal_shared.STATUSES)),id:(0,import_lib_zod_v4_classic_checks_shared.string)().
regex(/^[\w-]+$/),verdict:(0,import_lib_zod_v4_classic_checks_shared._enum)(["hard","soft"]),rule:(0,import_lib_zod_v4_classic_checks_shared._enum)(import_config_rule_ids_shared.RULE_IDS),path:(0,import_lib_zod_v4_classic_checks_shared.string)(),
line,proposedAt:time2,decidedAt:time2.optional(),decidedBy:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),reason:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),origin:(0,import_lib_zod_v4_classic_checks_shared.discriminatedUnion)(
"kind",[(0,import_lib_zod_v4_classic_checks_shared.object)({kind:(0,import_lib_zod_v4_classic_checks_shared.literal)("pull"),pull:(0,import_lib_zod_v4_classic_checks_shared.int)()}),(0,import_lib_zod_v4_classic_checks_shared.object)(
{kind:(0,import_lib_zod_v4_classic_checks_shared.literal)("hook"),path:(0,import_lib_zod_v4_classic_checks_shared.string)(),before:(0,import_lib_zod_v4_classic_checks_shared.string)(),after:(0,import_lib_zod_v4_classic_checks_shared.string)().
optional()}),(0,import_lib_zod_v4_classic_checks_shared.object)({kind:(0,import_lib_zod_v4_classic_checks_shared.literal)("check"),base:(0,import_lib_zod_v4_classic_checks_shared.string)().regex(/^[\da-f]+$/).
optional()})]),seenOn:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),rationale:(0,import_lib_zod_v4_classic_checks_shared.string)(),text:(0,import_lib_zod_v4_classic_checks_shared.string)(),
related:(0,import_lib_zod_v4_classic_checks_shared.array)((0,import_lib_zod_v4_classic_checks_shared.object)({path:(0,import_lib_zod_v4_classic_checks_shared.string)(),line,text:(0,import_lib_zod_v4_classic_checks_shared.string)().
optional(),gone:(0,import_lib_zod_v4_classic_checks_shared.boolean)().optional()})),surroundings:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),fixes:(0,import_lib_zod_v4_classic_checks_shared.string)().
optional(),section:(0,import_lib_zod_v4_classic_checks_shared.string)().optional()}),YAML_STYLE={lineWidth:0,blockQuote:!1,singleQuote:!1,doubleQuotedAsJSON:!0};function formatProposal({id,status,finding,
site,...decision}){const{rule,severity:verdict,path,line:line2,text,message:rationale,related,surroundings,fix}=finding,{proposedAt,decidedAt,decidedBy,reason,origin,seenOn}=decision,head={version:1,status,
id,verdict,rule,path,line:line2,proposedAt,decidedAt,decidedBy,reason,origin},evidence={seenOn,rationale,text,related,surroundings,fixes:fix?.path,section:site?.section},proposed=fix?(0,import_cli_check_print_shared.fenced)(
"diff",formatFix(fix,site).split(`
`).slice(0,-1)):"There is no fix to apply.",body=`${(0,import_cli_check_print_shared.prose)(rationale)}

${proposed}`;return`---
${(0,import_yaml.stringify)({...head,...evidence,body:textHash(body.trim())},YAML_STYLE)}---

${body}
`}var documentOf=yaml=>(0,import_yaml.parseDocument)(yaml.replace(/\r\n?/g,`
`));function reviseProposal(text,revision){const{frontmatter:head}=(0,import_instructions_markdown_shared.parseMarkdown)(text);if(!head)return text;const document=documentOf(head.text);for(const[key,value]of Object.
entries(revision))value===void 0?document.delete(key):document.set(key,value);const after=document.toString(YAML_STYLE).trimEnd().split(`
`);return(0,import_cli_check_print_shared.applyEdit)(text,{path:"",line:2,before:head.text.split(`
`),after})??text}function editedBody(text){const{frontmatter:head,lines}=(0,import_instructions_markdown_shared.parseMarkdown)(text),body=lines.slice(head?.endLine).join(`
`).trim();return documentOf(head?.text??"").get("body")===textHash(body)?void 0:body}function parseProposal(text,file){const markdown=(0,import_instructions_markdown_shared.parseMarkdown)(text);if(!markdown.
frontmatter)throw new import_cli_check_print_shared.UserError(`${file}: it has no frontmatter between two lines of ---, starting on line 1.`);const fields=(0,import_config_yaml_shared.parseYaml)(`
${markdown.frontmatter.text}`,(0,import_proposals_version_shared.versioned)(frontmatter),file),{id,status,origin,proposedAt,decidedAt,decidedBy,reason,seenOn,fixes,section}=fields,{rule,verdict:severity,
path,line:line2,rationale:message,related,surroundings}=fields,finding={rule,severity,path,line:line2,text:fields.text,message,related,surroundings},proposal={id,status,finding,origin,proposedAt,decidedAt,
decidedBy,reason,seenOn};if(fixes===void 0)return proposal;try{const block=markdown.blocks.find(({language})=>language==="diff");if(!block||markdown.lines[block.endLine]===void 0)throw new import_cli_check_print_shared.UserError(
"its diff is missing or cut short");const{fix,above,below}=parseFix(fixes,markdown.lines.slice(block.line-1,block.endLine));return{...proposal,finding:{...finding,fix},site:section===void 0?void 0:{section,
above,below}}}catch(error){throw error instanceof import_cli_check_print_shared.UserError?new import_cli_check_print_shared.UserError(`${file}: ${error.message}.`):error}}var QUEUE_FOLDER="drift/queue",
EVENTS_FOLDER="drift/events",LEDGER_BRANCH="driftmend/data",proposalPath=id=>`${QUEUE_FOLDER}/${id}.md`,proposalFile=proposal=>[proposalPath(proposal.id),formatProposal(proposal)],eventFile=event=>[`${EVENTS_FOLDER}\
/${event.proposedAt.replace(/\.\d+|[^\dT]/g,"")}-${event.id}.json`,`${JSON.stringify(event,void 0,2)}
`],filesIn=(folder,ending)=>path=>path.startsWith(`${folder}/`)&&path.endsWith(ending);async function loadRecords(home,wanted,parse){const paths=[...home.entries.keys()].filter(wanted),loaded={records:[],
damaged:[]};for(const[path,{text}]of await home.read(paths.sort()))try{if(home.entries.get(path)==="symlink")throw new import_cli_check_print_shared.UserError(`${path}: it is a symlink. Replace it wit\
h a file.`);if(text===void 0)throw new import_cli_check_print_shared.UserError(`${path}: it is not text, or too large. Save it as UTF-8.`);loaded.records.push(parse(text,path))}catch(error){if(!(error instanceof
import_cli_check_print_shared.UserError))throw error;loaded.damaged.push(error.message)}return loaded}function parseFiled(text,file){const proposal=parseProposal(text,file);if(file===proposalPath(proposal.
id))return proposal;throw new import_cli_check_print_shared.UserError(`${file}: it holds proposal ${proposal.id}. Name it ${proposal.id}.md, or remove it if it is a copy.`)}var byAge=(a,b)=>Date.parse(
a.proposedAt)-Date.parse(b.proposedAt)||a.finding.path.localeCompare(b.finding.path,"en")||a.finding.line-b.finding.line;async function loadProposals(home){const{records,damaged}=await loadRecords(home,
filesIn(QUEUE_FOLDER,".md"),parseFiled);return{records:records.sort(byAge),damaged}}var loadEvents=home=>loadRecords(home,filesIn(EVENTS_FOLDER,".json"),parseEvent);0&&(module.exports={LEDGER_BRANCH,QUEUE_FOLDER,YAML_STYLE,coerce_exports,editedBody,eventFile,findPassage,fixKey,healingEvent,iso_exports,loadEvents,loadProposals,loadRecords,locateFix,placesOfFix,proposalFile,
proposalPath,reviseProposal,siteOf,textHash});
