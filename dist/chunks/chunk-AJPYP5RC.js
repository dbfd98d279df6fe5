import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{iso_exports}from"./chunk-YD5ROKLJ.js";import{parseMarkdown,sectionAt}from"./chunk-TCOWO7AE.js";import{applyEdit,formatPatch,lastLine,splitLines,withoutBom}from"./chunk-X6G3U4QO.js";
import{RULE_IDS}from"./chunk-RGGYEGBU.js";import{fenced,prose}from"./chunk-UJPCTS7C.js";import{STATUSES}from"./chunk-K3FTGVWH.js";import{parseYaml}from"./chunk-Y3EQFBU6.js";import{
require_dist}from"./chunk-VPLUCVUB.js";import{UserError}from"./chunk-4WKXXERJ.js";import{ZodError,_enum,array,boolean,discriminatedUnion,int,literal,object,prettifyError,string}from"./chunk-PZH4DBM3.js";
import{__toESM}from"./chunk-OZXU6RZT.js";import{createHash}from"node:crypto";var CONTEXT_LINES=3,textHash=text=>text===void 0?"":createHash("sha256").update(splitLines(text).join(`
`)).digest("hex").slice(0,16);function sectionHash(markdown,line2,endLine){let lines=markdown.lines.slice((sectionAt(markdown,line2)?.line??1)-1,sectionAt(markdown,endLine)?.endLine);return textHash(lines.
join(`
`).trimEnd())}function siteOf(text,fix){let markdown=parseMarkdown(text);return{section:sectionHash(markdown,fix.line,lastLine(fix)),above:markdown.lines.slice(Math.max(0,fix.line-1-CONTEXT_LINES),fix.
line-1),below:markdown.lines.slice(lastLine(fix),lastLine(fix)+CONTEXT_LINES)}}var placesOfFix=(lines,fix)=>lines.flatMap((_,at)=>fix.before.every((text,n)=>lines[at+n]?.trimEnd()===text.trimEnd())?[{
...fix,line:at+1,before:lines.slice(at,at+fix.before.length)}]:[]);function locateFix(text,{finding:{fix},site}){if(!fix||!site)return;let markdown=parseMarkdown(text),{lines}=markdown,isUnchanged=place=>sectionHash(
markdown,place.line,lastLine(place))===site.section||[place.line,lastLine(place)].some(line2=>sectionHash(markdown,line2,line2)===site.section),fit=place=>site.above.filter((row,n)=>lines[place.line-1-
site.above.length+n]===row).length+site.below.filter((row,n)=>lines[lastLine(place)+n]===row).length,distance=({line:line2})=>Math.abs(line2-fix.line);return placesOfFix(lines,fix).sort((a,b)=>fit(b)-
fit(a)||distance(a)-distance(b)).find(isUnchanged)}var fixKey=({finding:{fix},site})=>fix&&textHash(JSON.stringify([fix,site?.section])),compact=text=>text.replace(/\s+/g,"");function findPassage(lines,passage,near){
let wanted=compact(passage),rows=lines.map(compact);return rows.flatMap((first,start)=>{let[end,length]=[start,0];for(;first!==""&&end<rows.length&&length<wanted.length&&wanted.startsWith(rows[end]??"",
length);)length+=rows[end++]?.length??0;return length>0&&length===wanted.length?[{line:start+1,endLine:end}]:[]}).sort((a,b)=>Math.abs(a.line-near)-Math.abs(b.line-near))[0]}var import_yaml=__toESM(require_dist(),1);function formatFix({path,line:line2,before,after},{above,below}={above:[],below:[]}){let signed=(sign,lines)=>lines.map(text=>sign+text),start=line2-above.length,context=above.length+below.length,hunk={
oldStart:start,oldLines:before.length+context,newStart:start,newLines:after.length+context,lines:[...signed(" ",above),...signed("-",before),...signed("+",after),...signed(" ",below)]},names={oldFileName:`\
a/${path}`,newFileName:`b/${path}`,oldHeader:void 0,newHeader:void 0};return formatPatch({...names,hunks:[hunk],isGit:!0})}function parseFix(path,diff){let header=diff.findIndex(row=>row.startsWith("@\
@ ")),start=Number(/^@@ -(\d+)/.exec(diff[header]??"")?.[1]),rows=diff.slice(header+1).map(row=>row||" "),stray=rows.find(row=>!/^[ +-]/.test(row));if(!start)throw new UserError("its diff has no `@@ -\
LINE` header; put it back");if(stray!==void 0)throw new UserError(`start this line of its diff with a space, + or -: ${stray}`);let first=rows.findIndex(row=>row[0]!==" "),changed=rows.slice(first,rows.
findLastIndex(row=>row[0]!==" ")+1),texts=(some,sign="")=>some.flatMap(row=>row[0]===sign?[]:[row.slice(1)]),before=texts(changed,"+");if(before.length===0)throw new UserError("its diff replaces no li\
ne; keep at least one line that starts with -");return{fix:{path,line:start+first,before,after:texts(changed,"-")},above:texts(rows.slice(0,first)),below:texts(rows.slice(first+changed.length))}}var formatVersion=literal(1,"not a format that this Driftmend knows; upgrade Driftmend");var line=int().nonnegative(),time=iso_exports.datetime({offset:!0}),frontmatter=object({version:formatVersion,status:string().trim().toLowerCase().pipe(_enum(STATUSES)),id:string().regex(/^[\w-]+$/),verdict:_enum(
["hard","soft"]),rule:_enum(RULE_IDS),path:string(),line,proposedAt:time,decidedAt:time.optional(),decidedBy:string().optional(),reason:string().optional(),origin:discriminatedUnion("kind",[object({kind:literal(
"pull"),pull:int()}),object({kind:literal("hook"),path:string(),before:string(),after:string().optional()}),object({kind:literal("check"),base:string().regex(/^[\da-f]+$/).optional()})]),seenOn:string().
optional(),rationale:string(),text:string(),related:array(object({path:string(),line,text:string().optional(),gone:boolean().optional()})),surroundings:string().optional(),fixes:string().optional(),section:string().
optional()}),YAML_STYLE={lineWidth:0,blockQuote:!1,singleQuote:!1,doubleQuotedAsJSON:!0};function formatProposal({id,status,finding,site,...decision}){let{rule,severity:verdict,path,line:line2,text,message:rationale,
related,surroundings,fix}=finding,{proposedAt,decidedAt,decidedBy,reason,origin,seenOn}=decision,head={version:1,status,id,verdict,rule,path,line:line2,proposedAt,decidedAt,decidedBy,reason,origin},evidence={
seenOn,rationale,text,related,surroundings,fixes:fix?.path,section:site?.section},proposed=fix?fenced("diff",formatFix(fix,site).split(`
`).slice(0,-1)):"There is no fix to apply.",body=`${prose(rationale)}

${proposed}`;return`---
${(0,import_yaml.stringify)({...head,...evidence,body:textHash(body.trim())},YAML_STYLE)}---

${body}
`}function reviseProposal(text,revision){let{frontmatter:head}=parseMarkdown(text);if(!head)return text;let document=(0,import_yaml.parseDocument)(head.text);for(let[key,value]of Object.entries(revision))
value===void 0?document.delete(key):document.set(key,value);let after=document.toString(YAML_STYLE).trimEnd().split(`
`);return applyEdit(text,{path:"",line:2,before:head.text.split(`
`),after})??text}function editedBody(text){let{frontmatter:head,lines}=parseMarkdown(text),body=lines.slice(head?.endLine).join(`
`).trim();return(0,import_yaml.parseDocument)(head?.text??"").get("body")===textHash(body)?void 0:body}function parseProposal(text,file){let markdown=parseMarkdown(text);if(!markdown.frontmatter)throw new UserError(
`${file}: it has no frontmatter between two lines of ---.`);let fields=parseYaml(`
${markdown.frontmatter.text}`,frontmatter,file),{id,status,origin,proposedAt,decidedAt,decidedBy,reason,seenOn,fixes,section}=fields,{rule,verdict:severity,path,line:line2,rationale:message,related,surroundings}=fields,
finding={rule,severity,path,line:line2,text:fields.text,message,related,surroundings},proposal={id,status,finding,origin,proposedAt,decidedAt,decidedBy,reason,seenOn};if(fixes===void 0)return proposal;
try{let block=markdown.blocks.find(({language})=>language==="diff");if(!block||markdown.lines[block.endLine]===void 0)throw new UserError("its diff is missing or cut short");let{fix,above,below}=parseFix(
fixes,markdown.lines.slice(block.line-1,block.endLine));return{...proposal,finding:{...finding,fix},site:section===void 0?void 0:{section,above,below}}}catch(error){throw error instanceof UserError?new UserError(
`${file}: ${error.message}.`):error}}var eventSchema=object({version:formatVersion,id:string(),outcome:_enum(["accepted","fixed"]),rule:string(),path:string(),pull:int().optional(),proposedAt:string(),confirmedAt:string(),confirmedBy:string().
optional(),commit:string().optional(),rationale:string(),diff:string().optional()});function healingEvent({id,finding,origin,proposedAt,site},confirmation){let{rule,path,message:rationale,fix}=finding,
pull=origin.kind==="pull"?origin.pull:void 0;return{version:1,id,rule,path,pull,proposedAt,...confirmation,rationale,diff:fix&&formatFix(fix,site)}}function parseEvent(text,file){try{return eventSchema.
parse(JSON.parse(withoutBom(text)))}catch(error){let cause=error instanceof ZodError?prettifyError(error).replace(/\s+/g," "):"not JSON";throw new UserError(`${file}: not a healing event (${cause}).`)}}var QUEUE_FOLDER="drift/queue",EVENTS_FOLDER="drift/events",LEDGER_BRANCH="driftmend/data",proposalPath=id=>`${QUEUE_FOLDER}/${id}.md`,proposalFile=proposal=>[proposalPath(proposal.id),formatProposal(
proposal)],eventFile=event=>[`${EVENTS_FOLDER}/${event.proposedAt.replace(/\.\d+|[^\dT]/g,"")}-${event.id}.json`,`${JSON.stringify(event,void 0,2)}
`];async function load(home,folder,ending,parse){let paths=[...home.entries.keys()].filter(path=>path.startsWith(`${folder}/`)&&path.endsWith(ending)),loaded={records:[],damaged:[]};for(let[path,{text=""}]of await home.
read(paths.sort()))try{loaded.records.push(parse(text,path))}catch(error){if(!(error instanceof UserError))throw error;loaded.damaged.push(error.message)}return loaded}function parseFiled(text,file){let proposal=parseProposal(
text,file);if(file===proposalPath(proposal.id))return proposal;throw new UserError(`${file}: it holds proposal ${proposal.id}. Name it ${proposal.id}.md, or remove it if it is a copy.`)}var byAge=(a,b)=>Date.
parse(a.proposedAt)-Date.parse(b.proposedAt)||a.finding.path.localeCompare(b.finding.path,"en")||a.finding.line-b.finding.line;async function loadProposals(home){let{records,damaged}=await load(home,QUEUE_FOLDER,
".md",parseFiled);return{records:records.sort(byAge),damaged}}var loadEvents=home=>load(home,EVENTS_FOLDER,".json",parseEvent);export{healingEvent,textHash,siteOf,placesOfFix,locateFix,fixKey,findPassage,reviseProposal,editedBody,QUEUE_FOLDER,LEDGER_BRANCH,proposalPath,proposalFile,eventFile,loadProposals,loadEvents};
