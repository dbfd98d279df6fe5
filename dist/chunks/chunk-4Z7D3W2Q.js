'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{LEDGER_BRANCH:()=>LEDGER_BRANCH,QUEUE_FOLDER:()=>QUEUE_FOLDER,YAML_STYLE:()=>YAML_STYLE,coerce_exports:()=>coerce_exports,editedBody:()=>editedBody,eventFile:()=>eventFile,
findPassage:()=>findPassage,fixKey:()=>fixKey,formatVersion:()=>formatVersion,healingEvent:()=>healingEvent,isNewer:()=>isNewer,iso_exports:()=>iso_exports,loadEvents:()=>loadEvents,loadProposals:()=>loadProposals,
loadRecords:()=>loadRecords,locateFix:()=>locateFix,placesOfFix:()=>placesOfFix,proposalFile:()=>proposalFile,proposalPath:()=>proposalPath,reviseProposal:()=>reviseProposal,siteOf:()=>siteOf,textHash:()=>textHash});
module.exports=__toCommonJS(stdin_exports);var import_chunk_H6ILPSWQ=require("./chunk-H6ILPSWQ.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),
import_chunk_V7CJQEQQ=require("./chunk-V7CJQEQQ.js"),import_chunk_TVZXADZS=require("./chunk-TVZXADZS.js"),import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),
import_chunk_6FNF5XSS=require("./chunk-6FNF5XSS.js"),import_chunk_QVK7FDTJ=require("./chunk-QVK7FDTJ.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_crypto=require("node:crypto"),
CONTEXT_LINES=3,textHash=text=>text===void 0?"":(0,import_node_crypto.createHash)("sha256").update((0,import_chunk_KV3F76RA.splitLines)(text).join(`
`)).digest("hex").slice(0,16);function sectionHash(markdown,line2,endLine){let lines=markdown.lines.slice(((0,import_chunk_H6ILPSWQ.sectionAt)(markdown,line2)?.line??1)-1,(0,import_chunk_H6ILPSWQ.sectionAt)(
markdown,endLine)?.endLine);return textHash(lines.join(`
`).trimEnd())}function siteOf(text,fix){let markdown=(0,import_chunk_H6ILPSWQ.parseMarkdown)(text);return{section:sectionHash(markdown,fix.line,(0,import_chunk_KV3F76RA.lastLine)(fix)),above:markdown.
lines.slice(Math.max(0,fix.line-1-CONTEXT_LINES),fix.line-1),below:markdown.lines.slice((0,import_chunk_KV3F76RA.lastLine)(fix),(0,import_chunk_KV3F76RA.lastLine)(fix)+CONTEXT_LINES)}}var placesOfFix=(lines,fix)=>lines.
flatMap((_,at)=>fix.before.every((text,n)=>lines[at+n]?.trimEnd()===text.trimEnd())?[{...fix,line:at+1,before:lines.slice(at,at+fix.before.length)}]:[]);function locateFix(text,{finding:{fix},site}){if(!fix||
!site)return;let markdown=(0,import_chunk_H6ILPSWQ.parseMarkdown)(text),{lines}=markdown,isUnchanged=place=>sectionHash(markdown,place.line,(0,import_chunk_KV3F76RA.lastLine)(place))===site.section||[
place.line,(0,import_chunk_KV3F76RA.lastLine)(place)].some(line2=>sectionHash(markdown,line2,line2)===site.section),fit=place=>site.above.filter((row,n)=>lines[place.line-1-site.above.length+n]===row).
length+site.below.filter((row,n)=>lines[(0,import_chunk_KV3F76RA.lastLine)(place)+n]===row).length,distance=({line:line2})=>Math.abs(line2-fix.line);return placesOfFix(lines,fix).sort((a,b)=>fit(b)-fit(
a)||distance(a)-distance(b)).find(isUnchanged)}var fixKey=({finding:{fix},site})=>fix&&textHash(JSON.stringify([fix,site?.section])),compact=text=>text.replace(/\s+/g,"");function findPassage(lines,passage,near){
let wanted=compact(passage),rows=lines.map(compact);return rows.flatMap((first,start)=>{let[end,length]=[start,0];for(;first!==""&&end<rows.length&&length<wanted.length&&wanted.startsWith(rows[end]??"",
length);)length+=rows[end++]?.length??0;return length>0&&length===wanted.length?[{line:start+1,endLine:end}]:[]}).sort((a,b)=>Math.abs(a.line-near)-Math.abs(b.line-near))[0]}var import_yaml=(0,import_chunk_4XZXLCKI.__toESM)(
(0,import_chunk_TVZXADZS.require_dist)(),1),iso_exports={};(0,import_chunk_4XZXLCKI.__export)(iso_exports,{ZodISODate:()=>import_chunk_QVK7FDTJ.ZodISODate,ZodISODateTime:()=>import_chunk_QVK7FDTJ.ZodISODateTime,
ZodISODuration:()=>import_chunk_QVK7FDTJ.ZodISODuration,ZodISOTime:()=>import_chunk_QVK7FDTJ.ZodISOTime,date:()=>date,datetime:()=>datetime,duration:()=>duration,time:()=>time});function datetime(params){
return(0,import_chunk_QVK7FDTJ._isoDateTime)(import_chunk_QVK7FDTJ.ZodISODateTime,params)}function date(params){return(0,import_chunk_QVK7FDTJ._isoDate)(import_chunk_QVK7FDTJ.ZodISODate,params)}function time(params){
return(0,import_chunk_QVK7FDTJ._isoTime)(import_chunk_QVK7FDTJ.ZodISOTime,params)}function duration(params){return(0,import_chunk_QVK7FDTJ._isoDuration)(import_chunk_QVK7FDTJ.ZodISODuration,params)}var coerce_exports={};
(0,import_chunk_4XZXLCKI.__export)(coerce_exports,{bigint:()=>bigint,boolean:()=>boolean2,date:()=>date2,number:()=>number2,string:()=>string2});function string2(params){return(0,import_chunk_QVK7FDTJ._coercedString)(
import_chunk_QVK7FDTJ.ZodString,params)}function number2(params){return(0,import_chunk_QVK7FDTJ._coercedNumber)(import_chunk_QVK7FDTJ.ZodNumber,params)}function boolean2(params){return(0,import_chunk_QVK7FDTJ._coercedBoolean)(
import_chunk_QVK7FDTJ.ZodBoolean,params)}function bigint(params){return(0,import_chunk_QVK7FDTJ._coercedBigint)(import_chunk_QVK7FDTJ.ZodBigInt,params)}function date2(params){return(0,import_chunk_QVK7FDTJ._coercedDate)(
import_chunk_QVK7FDTJ.ZodDate,params)}function formatFix({path,line:line2,before,after},{above,below}={above:[],below:[]}){let signed=(sign,lines)=>lines.map(text=>sign+text),start=line2-above.length,
context=above.length+below.length,hunk={oldStart:start,oldLines:before.length+context,newStart:start,newLines:after.length+context,lines:[...signed(" ",above),...signed("-",before),...signed("+",after),
...signed(" ",below)]},names={oldFileName:`a/${path}`,newFileName:`b/${path}`,oldHeader:void 0,newHeader:void 0};return(0,import_chunk_KV3F76RA.formatPatch)({...names,hunks:[hunk],isGit:!0})}function parseFix(path,diff){
let header=diff.findIndex(row=>row.startsWith("@@ ")),start=Number(/^@@ -(\d+)/.exec(diff[header]??"")?.[1]),rows=diff.slice(header+1).map(row=>row||" "),stray=rows.find(row=>!/^[ +-]/.test(row));if(!start)
throw new import_chunk_NVEYS3IQ.UserError("its diff has no `@@ -LINE` header; put it back");if(stray!==void 0)throw new import_chunk_NVEYS3IQ.UserError(`start this line of its diff with a space, + or \
-: ${stray}`);let first=rows.findIndex(row=>row[0]!==" "),changed=rows.slice(first,rows.findLastIndex(row=>row[0]!==" ")+1),texts=(some,sign="")=>some.flatMap(row=>row[0]===sign?[]:[row.slice(1)]),before=texts(
changed,"+");if(before.length===0)throw new import_chunk_NVEYS3IQ.UserError("its diff replaces no line; keep at least one line that starts with -");return{fix:{path,line:start+first,before,after:texts(
changed,"-")},above:texts(rows.slice(0,first)),below:texts(rows.slice(first+changed.length))}}var formatVersion=(0,import_chunk_QVK7FDTJ.literal)(1,"not a format that this Driftmend knows; upgrade Dri\
ftmend"),versioned=schema=>(0,import_chunk_QVK7FDTJ.looseObject)({version:formatVersion}).pipe(schema),isNewer=record=>(0,import_chunk_QVK7FDTJ.object)({version:(0,import_chunk_QVK7FDTJ.number)().gt(1)}).
safeParse(record).success,line=(0,import_chunk_QVK7FDTJ.int)().nonnegative(),time2=iso_exports.datetime({offset:!0}),frontmatter=(0,import_chunk_QVK7FDTJ.object)({version:formatVersion,status:(0,import_chunk_QVK7FDTJ.string)().
trim().toLowerCase().pipe((0,import_chunk_QVK7FDTJ._enum)(import_chunk_Q5FOSQKY.STATUSES)),id:(0,import_chunk_QVK7FDTJ.string)().regex(/^[\w-]+$/),verdict:(0,import_chunk_QVK7FDTJ._enum)(["hard","soft"]),
rule:(0,import_chunk_QVK7FDTJ._enum)(import_chunk_6FNF5XSS.RULE_IDS),path:(0,import_chunk_QVK7FDTJ.string)(),line,proposedAt:time2,decidedAt:time2.optional(),decidedBy:(0,import_chunk_QVK7FDTJ.string)().
optional(),reason:(0,import_chunk_QVK7FDTJ.string)().optional(),origin:(0,import_chunk_QVK7FDTJ.discriminatedUnion)("kind",[(0,import_chunk_QVK7FDTJ.object)({kind:(0,import_chunk_QVK7FDTJ.literal)("pu\
ll"),pull:(0,import_chunk_QVK7FDTJ.int)()}),(0,import_chunk_QVK7FDTJ.object)({kind:(0,import_chunk_QVK7FDTJ.literal)("hook"),path:(0,import_chunk_QVK7FDTJ.string)(),before:(0,import_chunk_QVK7FDTJ.string)(),
after:(0,import_chunk_QVK7FDTJ.string)().optional()}),(0,import_chunk_QVK7FDTJ.object)({kind:(0,import_chunk_QVK7FDTJ.literal)("check"),base:(0,import_chunk_QVK7FDTJ.string)().regex(/^[\da-f]+$/).optional()})]),
seenOn:(0,import_chunk_QVK7FDTJ.string)().optional(),rationale:(0,import_chunk_QVK7FDTJ.string)(),text:(0,import_chunk_QVK7FDTJ.string)(),related:(0,import_chunk_QVK7FDTJ.array)((0,import_chunk_QVK7FDTJ.object)(
{path:(0,import_chunk_QVK7FDTJ.string)(),line,text:(0,import_chunk_QVK7FDTJ.string)().optional(),gone:(0,import_chunk_QVK7FDTJ.boolean)().optional()})),surroundings:(0,import_chunk_QVK7FDTJ.string)().
optional(),fixes:(0,import_chunk_QVK7FDTJ.string)().optional(),section:(0,import_chunk_QVK7FDTJ.string)().optional()}),YAML_STYLE={lineWidth:0,blockQuote:!1,singleQuote:!1,doubleQuotedAsJSON:!0};function formatProposal({
id,status,finding,site,...decision}){let{rule,severity:verdict,path,line:line2,text,message:rationale,related,surroundings,fix}=finding,{proposedAt,decidedAt,decidedBy,reason,origin,seenOn}=decision,head={
version:1,status,id,verdict,rule,path,line:line2,proposedAt,decidedAt,decidedBy,reason,origin},evidence={seenOn,rationale,text,related,surroundings,fixes:fix?.path,section:site?.section},proposed=fix?
(0,import_chunk_56ZOEMFZ.fenced)("diff",formatFix(fix,site).split(`
`).slice(0,-1)):"There is no fix to apply.",body=`${(0,import_chunk_56ZOEMFZ.prose)(rationale)}

${proposed}`;return`---
${(0,import_yaml.stringify)({...head,...evidence,body:textHash(body.trim())},YAML_STYLE)}---

${body}
`}var documentOf=yaml=>(0,import_yaml.parseDocument)(yaml.replace(/\r\n?/g,`
`));function reviseProposal(text,revision){let{frontmatter:head}=(0,import_chunk_H6ILPSWQ.parseMarkdown)(text);if(!head)return text;let document=documentOf(head.text);for(let[key,value]of Object.entries(
revision))value===void 0?document.delete(key):document.set(key,value);let after=document.toString(YAML_STYLE).trimEnd().split(`
`);return(0,import_chunk_KV3F76RA.applyEdit)(text,{path:"",line:2,before:head.text.split(`
`),after})??text}function editedBody(text){let{frontmatter:head,lines}=(0,import_chunk_H6ILPSWQ.parseMarkdown)(text),body=lines.slice(head?.endLine).join(`
`).trim();return documentOf(head?.text??"").get("body")===textHash(body)?void 0:body}function parseProposal(text,file){let markdown=(0,import_chunk_H6ILPSWQ.parseMarkdown)(text);if(!markdown.frontmatter)
throw new import_chunk_NVEYS3IQ.UserError(`${file}: it has no frontmatter between two lines of ---, starting on line 1.`);let fields=(0,import_chunk_V7CJQEQQ.parseYaml)(`
${markdown.frontmatter.text}`,versioned(frontmatter),file),{id,status,origin,proposedAt,decidedAt,decidedBy,reason,seenOn,fixes,section}=fields,{rule,verdict:severity,path,line:line2,rationale:message,
related,surroundings}=fields,finding={rule,severity,path,line:line2,text:fields.text,message,related,surroundings},proposal={id,status,finding,origin,proposedAt,decidedAt,decidedBy,reason,seenOn};if(fixes===
void 0)return proposal;try{let block=markdown.blocks.find(({language})=>language==="diff");if(!block||markdown.lines[block.endLine]===void 0)throw new import_chunk_NVEYS3IQ.UserError("its diff is miss\
ing or cut short");let{fix,above,below}=parseFix(fixes,markdown.lines.slice(block.line-1,block.endLine));return{...proposal,finding:{...finding,fix},site:section===void 0?void 0:{section,above,below}}}catch(error){
throw error instanceof import_chunk_NVEYS3IQ.UserError?new import_chunk_NVEYS3IQ.UserError(`${file}: ${error.message}.`):error}}var eventSchema=(0,import_chunk_QVK7FDTJ.object)({version:formatVersion,
id:(0,import_chunk_QVK7FDTJ.string)(),outcome:(0,import_chunk_QVK7FDTJ._enum)(["accepted","fixed"]),rule:(0,import_chunk_QVK7FDTJ.string)(),path:(0,import_chunk_QVK7FDTJ.string)(),pull:(0,import_chunk_QVK7FDTJ.int)().
optional(),proposedAt:(0,import_chunk_QVK7FDTJ.string)(),confirmedAt:(0,import_chunk_QVK7FDTJ.string)(),confirmedBy:(0,import_chunk_QVK7FDTJ.string)().optional(),commit:(0,import_chunk_QVK7FDTJ.string)().
optional(),rationale:(0,import_chunk_QVK7FDTJ.string)(),diff:(0,import_chunk_QVK7FDTJ.string)().optional()});function healingEvent({id,finding,origin,proposedAt,site},confirmation){let{rule,path,message:rationale,
fix}=finding,pull=origin.kind==="pull"?origin.pull:void 0;return{version:1,id,rule,path,pull,proposedAt,...confirmation,rationale,diff:fix&&formatFix(fix,site)}}function parseEvent(text,file){try{return versioned(
eventSchema).parse(JSON.parse((0,import_chunk_KV3F76RA.withoutBom)(text)))}catch(error){let cause=error instanceof import_chunk_QVK7FDTJ.ZodError?(0,import_chunk_QVK7FDTJ.prettifyError)(error).replace(
/\s+/g," "):"not JSON";throw new import_chunk_NVEYS3IQ.UserError(`${file}: not a healing event (${cause}).`)}}var QUEUE_FOLDER="drift/queue",EVENTS_FOLDER="drift/events",LEDGER_BRANCH="driftmend/data",
proposalPath=id=>`${QUEUE_FOLDER}/${id}.md`,proposalFile=proposal=>[proposalPath(proposal.id),formatProposal(proposal)],eventFile=event=>[`${EVENTS_FOLDER}/${event.proposedAt.replace(/\.\d+|[^\dT]/g,"")}\
-${event.id}.json`,`${JSON.stringify(event,void 0,2)}
`],filesIn=(folder,ending)=>path=>path.startsWith(`${folder}/`)&&path.endsWith(ending);async function loadRecords(home,wanted,parse){let paths=[...home.entries.keys()].filter(wanted),loaded={records:[],
damaged:[]};for(let[path,{text}]of await home.read(paths.sort()))try{if(home.entries.get(path)==="symlink")throw new import_chunk_NVEYS3IQ.UserError(`${path}: it is a symlink. Replace it with a file.`);
if(text===void 0)throw new import_chunk_NVEYS3IQ.UserError(`${path}: it is not text, or too large. Save it as UTF-8.`);loaded.records.push(parse(text,path))}catch(error){if(!(error instanceof import_chunk_NVEYS3IQ.UserError))
throw error;loaded.damaged.push(error.message)}return loaded}function parseFiled(text,file){let proposal=parseProposal(text,file);if(file===proposalPath(proposal.id))return proposal;throw new import_chunk_NVEYS3IQ.UserError(
`${file}: it holds proposal ${proposal.id}. Name it ${proposal.id}.md, or remove it if it is a copy.`)}var byAge=(a,b)=>Date.parse(a.proposedAt)-Date.parse(b.proposedAt)||a.finding.path.localeCompare(
b.finding.path,"en")||a.finding.line-b.finding.line;async function loadProposals(home){let{records,damaged}=await loadRecords(home,filesIn(QUEUE_FOLDER,".md"),parseFiled);return{records:records.sort(byAge),
damaged}}var loadEvents=home=>loadRecords(home,filesIn(EVENTS_FOLDER,".json"),parseEvent);0&&(module.exports={LEDGER_BRANCH,QUEUE_FOLDER,YAML_STYLE,coerce_exports,editedBody,eventFile,findPassage,fixKey,formatVersion,healingEvent,isNewer,iso_exports,loadEvents,loadProposals,loadRecords,locateFix,
placesOfFix,proposalFile,proposalPath,reviseProposal,siteOf,textHash});
