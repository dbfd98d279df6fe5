'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{applyPlan:()=>applyPlan,planApply:()=>planApply,rejectEntry:()=>rejectEntry});module.exports=__toCommonJS(stdin_exports);var import_chunk_EKD77QF3=require("./chunk-EKD77QF3.js"),
import_chunk_KKBN5VCF=require("./chunk-KKBN5VCF.js"),import_chunk_BETKVODH=require("./chunk-BETKVODH.js"),import_chunk_XKE7FTOW=require("./chunk-XKE7FTOW.js"),import_chunk_2DQJRDMS=require("./chunk-2DQJRDMS.js"),
import_chunk_W3QZZNES=require("./chunk-W3QZZNES.js"),import_chunk_4Z7D3W2Q=require("./chunk-4Z7D3W2Q.js"),import_chunk_H6ILPSWQ=require("./chunk-H6ILPSWQ.js"),import_chunk_SUIY5D6K=require("./chunk-SUIY5D6K.js"),
import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_ICZKMCN7=require("./chunk-ICZKMCN7.js"),
import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_node_util=require("node:util"),import_node_fs=__toESM(require("node:fs")),import_node_fs2=__toESM(require("node:fs")),
import_node_path=require("node:path"),OPERATION_REFS={MERGE_HEAD:"a merge",CHERRY_PICK_HEAD:"a cherry-pick",REVERT_HEAD:"a revert"},PAUSED_OPERATIONS={"a rebase":/^You are currently (?:rebasing|editing a commit|splitting a commit)/m,
"`git am`":/^You are in the middle of an am session/m,"a cherry-pick":/^Cherry-pick currently in progress/m,"a revert":/^Revert currently in progress/m,"a bisection":/^You are currently bisecting/m};async function operationInProgress(root){
let status=await(0,import_chunk_ZVYELJL7.git)(root,["-c","color.status=false","-c","status.displayCommentPrefix=false","status","--long","--untracked-files=no","--ignore-submodules"]),paused=Object.entries(
PAUSED_OPERATIONS).find(([,sign])=>sign.test(status));if(paused)return paused[0];let input=`${Object.keys(OPERATION_REFS).join(`
`)}
`,types=(await(0,import_chunk_ZVYELJL7.git)(root,["cat-file","--batch-check=%(objecttype)"],{input})).split(`
`);return Object.values(OPERATION_REFS).find((_,n)=>!types[n]?.endsWith(" missing"))}var gitPath=async(root,name)=>(0,import_node_path.resolve)(root,(await(0,import_chunk_ZVYELJL7.git)(root,["rev-pars\
e","--git-path",name])).trimEnd());async function commitObstacle(root){if(await(0,import_chunk_ZVYELJL7.gitOrUndefined)(root,["rev-parse","--show-prefix"])!=="")return"the project is not a git reposit\
ory";let operation=await operationInProgress(root);return operation?`${operation} is in progress`:await(0,import_chunk_ZVYELJL7.git)(root,["ls-files","--unmerged"])?"there are unresolved conflicts":import_node_fs2.default.
existsSync(`${await gitPath(root,"index")}.lock`)?"another git process holds index.lock":await(0,import_chunk_ZVYELJL7.gitOrUndefined)(root,["rev-parse","--verify","HEAD"])?(await Promise.all(["AUTHOR",
"COMMITTER"].map(who=>(0,import_chunk_ZVYELJL7.gitOrUndefined)(root,["var",`GIT_${who}_IDENT`])))).includes(void 0)?"git does not know who you are (set user.name and user.email)":void 0:"the branch ha\
s no commit yet"}var journalFile=(root,label)=>gitPath(root,`driftmend/${label}.json`),headOf=async root=>(await(0,import_chunk_ZVYELJL7.git)(root,["rev-parse","HEAD"])).trimEnd(),trailer=label=>`Drif\
tmend-Fix: ${label}`;async function storedText(root,where,path){let id=await(0,import_chunk_ZVYELJL7.gitOrUndefined)(root,["rev-parse","--verify","--quiet",`${where}:./${path}`]);return id&&(0,import_chunk_ZVYELJL7.git)(
root,["cat-file","-p",id])}async function indexEntry(root,path){let[mode,id]=(0,import_chunk_ZVYELJL7.fields)(await(0,import_chunk_ZVYELJL7.git)(root,["ls-files","-z","--stage","--",path]))[0]?.split(
" ")??[];return{mode,id}}async function entryOf(root,file){let{path,head}=file,hashing=["hash-object","-w","--stdin",head===void 0?`--path=${path}`:"--no-filters"],store=async input=>(await(0,import_chunk_ZVYELJL7.git)(
root,hashing,{input})).trimEnd(),mode=(await(0,import_chunk_ZVYELJL7.git)(root,["ls-tree","HEAD","--",path])).slice(0,6)||"100644",was=(await indexEntry(root,path)).id;return{path,mode,was,committed:await store(
file.committed),staged:await store(file.staged)}}async function blobToStage(root,{path,committed,staged},commit){let made=await(0,import_chunk_ZVYELJL7.gitOrUndefined)(root,["rev-parse","--verify","--\
quiet",`${commit}:${path}`]);if(!made||made===committed)return staged;if(staged===committed)return made;let read=id=>(0,import_chunk_ZVYELJL7.git)(root,["cat-file","blob",id]),hooks=(0,import_chunk_KV3F76RA.structuredPatch)(
"","",await read(committed),await read(made),"","",{context:1}),input=(0,import_chunk_KV3F76RA.applyPatch)(await read(staged),hooks);return input===!1?staged:(await(0,import_chunk_ZVYELJL7.git)(root,[
"hash-object","-w","--stdin","--no-filters"],{input})).trimEnd()}async function changesBetween(root,from,to){let rows=(0,import_chunk_ZVYELJL7.fields)(await(0,import_chunk_ZVYELJL7.git)(root,["diff-tr\
ee","-r","-z","--no-renames",from,to]));return rows.flatMap((row,n)=>{let[,mode,,id]=row.split(" ");return n%2===0?{path:rows[n+1]??"",entry:`${mode} ${id}`}:[]})}async function stageHooksFiles(root,{
parent,entries},commit){let added=(await changesBetween(root,parent,commit)).filter(({path})=>!entries.some(entry=>entry.path===path));if(added.length===0)return;let staged=new Set((0,import_chunk_ZVYELJL7.fields)(
await(0,import_chunk_ZVYELJL7.git)(root,["diff-index","--cached","--name-only","-z",parent,"--"]))),input=added.map(({path,entry})=>staged.has(path)?"":`${entry}	${path}\0`).join("");await(0,import_chunk_ZVYELJL7.git)(
root,["update-index","-z","--index-info"],{input})}async function updateIndex(root,journal,commit){for(let entry of journal.entries){let{path,mode,was,staged}=entry,now=await indexEntry(root,path);if(now.
id!==was)continue;let blob=commit?await blobToStage(root,entry,commit):staged;await(0,import_chunk_ZVYELJL7.git)(root,["update-index","--add","--cacheinfo",now.mode??mode,blob,path])}commit&&await stageHooksFiles(
root,journal,commit)}async function interruptedCommit(root,label){if(await(0,import_chunk_ZVYELJL7.gitOrUndefined)(root,["rev-parse","--git-dir"])===void 0)return;let file=await journalFile(root,label);
if(!import_node_fs.default.existsSync(file))return;let journal=JSON.parse(import_node_fs.default.readFileSync(file,"utf8")),search=["rev-list","-1","--fixed-strings",`--grep=${trailer(label)}`,`${journal.
parent}..HEAD`,"--"],commit=await(0,import_chunk_ZVYELJL7.gitOrUndefined)(root,search);return commit?{commit,finish:()=>updateIndex(root,journal,commit)}:void 0}async function forgetCommit(root,label){
import_node_fs.default.rmSync(await journalFile(root,label),{force:!0})}async function unstagedFiles(root,env){let list=["ls-files","-z","--modified","--others","--exclude-standard"];return new Set((0,import_chunk_ZVYELJL7.fields)(
await(0,import_chunk_ZVYELJL7.git)(root,list,{env})))}async function commitIndex(root,parent,message,env){let work=await unstagedFiles(root,env),agreed=(await(0,import_chunk_ZVYELJL7.git)(root,["write\
-tree"],{env})).trimEnd();try{await(0,import_chunk_ZVYELJL7.git)(root,["commit","--quiet","--file=-"],{env,input:message})}catch(error){if(!(error instanceof import_chunk_ZVYELJL7.GitError)||await headOf(
root)!==parent)throw error;return error.message.replace(/: $/,", as it does when a hook refuses")}let commit=await headOf(root),touched=(await changesBetween(root,agreed,commit)).filter(({path})=>work.
has(path));if(touched.length===0)return;let left=await unstagedFiles(root,env),swept=touched.find(({path})=>!left.has(path));if(swept)return await(0,import_chunk_ZVYELJL7.git)(root,["update-ref","-m",
"driftmend: a hook added other work","HEAD",parent,commit]),`a commit hook added your uncommitted work in ${swept.path}, so the commit was taken back`}async function commitFiles(root,label,message,files){
let parent=await headOf(root),journal={parent,entries:await Promise.all(files.map(file2=>entryOf(root,file2)))};if(files.every(({head,committed})=>head===committed))return await updateIndex(root,journal),
{};let file=await journalFile(root,label);(0,import_chunk_ICZKMCN7.writeWhole)(file,JSON.stringify(journal));let index=`${file}.index`,{LC_ALL,GIT_OPTIONAL_LOCKS,GIT_LITERAL_PATHSPECS}=process.env,env={
GIT_INDEX_FILE:index,LC_ALL,GIT_OPTIONAL_LOCKS,GIT_LITERAL_PATHSPECS},clear=()=>{for(let left of[index,`${index}.lock`])import_node_fs.default.rmSync(left,{force:!0})};try{clear();let real=await gitPath(
root,"index");import_node_fs.default.existsSync(real)&&import_node_fs.default.cpSync(real,index,{preserveTimestamps:!0}),await(0,import_chunk_ZVYELJL7.git)(root,["read-tree","--reset",parent],{env});for(let{
mode,committed,path}of journal.entries)await(0,import_chunk_ZVYELJL7.git)(root,["update-index","--add","--cacheinfo",mode,committed,path],{env});let refusal=await commitIndex(root,parent,`${message}

${trailer(label)}
`,env);if(refusal)return await forgetCommit(root,label),{refusal}}finally{clear()}let commit=await headOf(root);return await updateIndex(root,journal,commit),{commit}}function passagesOf({finding}){let{
rule,path,text,fix,related}=finding;return rule==="contradiction"?[finding,...related].map(({path:path2,text:text2=""})=>({path:path2,text:text2})):[{path,text:fix?.path===path&&fix.before.join(`
`)||text}]}var compact=text=>text.replace(/\s+/g,""),timesIn=(document,{text})=>compact(document).split(compact(text)).length-1;function brings(files,entry){let counts=passagesOf(entry).flatMap(passage=>{
let file=files.find(({path})=>path===passage.path);return!file||compact(passage.text)===""?[]:{before:timesIn(file.head??"",passage),after:timesIn(file.committed,passage)}});return counts.every(({after})=>after>
0)&&counts.some(({before,after})=>after>before)}var isFault=entry=>(0,import_chunk_Q5FOSQKY.isOpen)(entry)||entry.status==="applied"&&entry.finding.rule==="contradiction",faultBrought=(files,entries)=>entries.
find(entry=>isFault(entry)&&brings(files,entry));function hunksBetween(base,current){let hunks=[],[from,start]=[0,0];for(let{added,removed,count}of(0,import_chunk_KV3F76RA.diffArrays)(base,current)){let[
to,end]=[added?from:from+count,removed?start:start+count],last=hunks.at(-1);(added||removed)&&(last?.to===from&&last.end===start?Object.assign(last,{to,end}):hunks.push({from,to,start,end})),[from,start]=
[to,end]}return hunks}function partAt(hunk,spans,current){let touched=spans.filter(({line,endLine})=>hunk.start<endLine&&hunk.end>=line);if(touched.length===0)return;let first=Math.min(...touched.map(
({line})=>line)),last=Math.max(...touched.map(({endLine})=>endLine)),start=Math.max(hunk.start,((0,import_chunk_H6ILPSWQ.sectionAt)(current,first)?.line??1)-1),end=Math.min(hunk.end,(0,import_chunk_H6ILPSWQ.sectionAt)(
current,last)?.endLine??hunk.end);for(;start>hunk.start&&current.lines[start-1]==="";)start--;for(;end<hunk.end&&end>last&&current.lines[end-1]==="";)end--;return{...hunk,start,end}}function separate(base,current,spans,fix){
let[old,now]=[(0,import_chunk_H6ILPSWQ.parseMarkdown)(base),(0,import_chunk_H6ILPSWQ.parseMarkdown)(current)],ending=/\r?\n/.exec(base)?.[0]??`
`,body=(0,import_chunk_KV3F76RA.withoutBom)(base),rows=(body.endsWith(`
`)?body:body+ending).split(/(?<=\n)/).slice(0,old.lines.length),replaced=[],endsInNewline=body.endsWith(`
`),line=fix?.line??0;for(let hunk of hunksBetween(old.lines,now.lines).reverse()){let{from,to}=hunk,part=partAt(hunk,spans,now);if(!part){fix&&hunk.end<fix.line&&(line+=to-from-(hunk.end-hunk.start));
continue}if(part.end-part.start<hunk.end-hunk.start&&old.sections.some(section=>section.line>from&&section.line<=to))return;fix&&hunk.start<fix.line&&(line-=part.start-hunk.start),fix&&hunk.end<fix.line&&
(line-=hunk.end-part.end),to===old.lines.length&&(endsInNewline=part.end<now.lines.length||current.endsWith(`
`)),replaced.push(...old.lines.slice(from,to)),rows.splice(from,to-from,...now.lines.slice(part.start,part.end).map(text2=>text2+ending))}let joined=base.slice(0,base.length-body.length)+rows.join(""),
edited=endsInNewline?joined:joined.replace(/\r?\n$/,""),text=fix?(0,import_chunk_KV3F76RA.applyEdit)(edited,{...fix,line}):edited;return text===void 0?void 0:{text,replaced}}function causeIn(path,head,text,{
finding,origin},extent){let lines=(0,import_chunk_KV3F76RA.splitLines)(text);if(origin.kind==="hook"){if(origin.path!==path)return[];if(extent==="edit"&&origin.before===(0,import_chunk_4Z7D3W2Q.textHash)(
head)&&origin.after===(0,import_chunk_4Z7D3W2Q.textHash)(text))return[{line:0,endLine:lines.length+1}]}return(finding.rule==="contradiction"?[finding,...finding.related]:[]).flatMap(side=>side.path===
path&&(0,import_chunk_4Z7D3W2Q.findPassage)(lines,side.text??"",side.line)||[])}async function fileObstacle(root,path,isNew){return await(0,import_chunk_SUIY5D6K.isIgnored)(root,path)?`git ignores ${path}`:
(0,import_chunk_ZVYELJL7.fields)(await(0,import_chunk_ZVYELJL7.git)(root,["check-attr","-z","filter","working-tree-encoding","--",path])).some((value,n)=>n%3===2&&value!=="unspecified"&&value!=="unset")?
`git stores ${path} through a filter`:isNew&&(0,import_chunk_ZVYELJL7.fields)(await(0,import_chunk_ZVYELJL7.git)(root,["diff-index","--cached","-M","--diff-filter=R","--name-only","-z","HEAD","--"])).
includes(path)?`the move of ${path} is not committed`:void 0}async function planFile(root,proposal,{path,text,fix},extent){let[head,index]=await Promise.all([storedText(root,"HEAD",path),storedText(root,
"",path)]),spans=[...causeIn(path,head??"",text,proposal,extent),...fix?[{line:fix.line,endLine:(0,import_chunk_KV3F76RA.lastLine)(fix)}]:[]];if(spans.length===0)return;let obstacle=await fileObstacle(
root,path,head===void 0);if(obstacle)return fix&&obstacle;let entangled=`other changes to ${path} cannot be separated from this one`;if(head===void 0){let whole=(fix&&(0,import_chunk_KV3F76RA.applyEdit)(
text,fix))??text;return index&&(0,import_chunk_4Z7D3W2Q.textHash)(index)!==(0,import_chunk_4Z7D3W2Q.textHash)(text)?entangled:{path,committed:whole,staged:whole}}let committed=separate(head,text,spans,
fix);if(!fix&&committed?.text===head)return;let staged=index===void 0?void 0:separate(index,text,spans,fix),kept=new Set([...(0,import_chunk_KV3F76RA.splitLines)(head),...(0,import_chunk_KV3F76RA.splitLines)(
text)]);return!committed||!staged?.replaced.every(line=>kept.has(line))?entangled:{path,head,committed:committed.text,staged:staged.text}}async function uncommittedEvidence(root,setup,{finding}){for(let{
path,line}of finding.related){if(setup.snapshot.entries.get(path)!=="file"||(0,import_chunk_2DQJRDMS.documentAt)(setup,path))continue;let head=await storedText(root,"HEAD",path);if(head===void 0)return path;
let cited=line>1&&(0,import_chunk_KV3F76RA.splitLines)(await(0,import_chunk_H32WYJ73.readText)(setup.snapshot,path)??"")[line-1];if(cited&&!head.includes(cited.trim().replace(/,$/,"")))return path}}async function planCommit(root,setup,proposal,text,fix,otherEntries){
let obstacle=await commitObstacle(root);if(obstacle)return{obstacle};let{finding,origin}=proposal,evidence=await uncommittedEvidence(root,setup,proposal);if(evidence)return{obstacle:`the fix follows a\
 change to ${evidence} that is not committed`};let paths=origin.kind==="hook"?[origin.path]:[finding,...finding.related].map(({path})=>path),others=[...new Set(paths)].flatMap(path=>path!==fix.path&&(0,import_chunk_2DQJRDMS.documentAt)(
setup,path)||[]),documents=[{path:fix.path,text,fix},...others];async function planFiles(extent){let parts=await Promise.all(documents.map(document=>planFile(root,proposal,document,extent))),refusal=parts.
find(part=>typeof part=="string");if(refusal)return{obstacle:refusal};let files=parts.filter(part=>typeof part=="object"),fault=faultBrought(files,otherEntries);return fault?extent==="edit"?planFiles(
"passages"):{obstacle:`the same edit holds the fault of ${fault.id}, which the commit would leave unmended`}:{files}}return planFiles("edit")}async function planApply(root,proposal){let{id,status,finding}=proposal,
label=(0,import_chunk_4Z7D3W2Q.fixKey)(proposal);if(status==="retired")throw new import_chunk_NVEYS3IQ.UserError(`${id} is retired: its fault is not on disk, so nothing needs fixing.`);if(!(0,import_chunk_Q5FOSQKY.isOpen)(
proposal))throw new import_chunk_NVEYS3IQ.UserError(`${id} is ${status} already. To reopen it, set \`status: pending\` in its file.`);if(!finding.fix||!label)throw new import_chunk_NVEYS3IQ.UserError(
`${id} has no fix to apply. Edit ${finding.path} yourself, or reject the entry.`);let{path}=finding.fix,project=await(0,import_chunk_W3QZZNES.openProject)(root),setup=await(0,import_chunk_2DQJRDMS.loadSetup)(
project.snapshot,project.config),document=(0,import_chunk_2DQJRDMS.documentAt)(setup,path);if(!document)throw new import_chunk_NVEYS3IQ.UserError(`${id} would change ${path}, which is not an instructi\
on document of this project. Reject the entry.`);let earlier=await(0,import_chunk_EKD77QF3.textBeforeFix)(project,proposal),text=earlier??document.text,fix=(0,import_chunk_4Z7D3W2Q.locateFix)(text,proposal),
fixed=fix&&(0,import_chunk_KV3F76RA.applyEdit)(text,fix);if(!fix||fixed===void 0){let cause=(0,import_chunk_4Z7D3W2Q.placesOfFix)((0,import_chunk_KV3F76RA.splitLines)(text),finding.fix).length>0?`The \
section of ${path} has changed since ${id} was proposed`:`The lines that ${id} removes are not in ${path}: its section has changed, or the diff's - lines were edited`;throw new import_chunk_NVEYS3IQ.UserError(
`${cause}. Run \`driftmend check --queue\` for a fresh proposal.`)}if(fixed===text)throw new import_chunk_NVEYS3IQ.UserError(`The diff of ${id} changes nothing. Edit it, or reject the entry.`);let made=earlier&&
(await interruptedCommit(root,label))?.commit,{records}=await(0,import_chunk_BETKVODH.loadEntries)(root),others=records.filter(other=>other.id!==id&&(0,import_chunk_4Z7D3W2Q.fixKey)(other)!==label),commit=made?
{made}:await planCommit(root,setup,proposal,text,fix,others);return{proposal,fix,text,fixed,label,isWritten:earlier!==void 0,commit}}async function commitFix(root,plan){let{commit:planned,label,proposal}=plan;
if("obstacle"in planned)return planned;if("made"in planned)return await(await interruptedCommit(root,label))?.finish(),{commit:planned.made};let message=`${import_chunk_Q5FOSQKY.FIX_COMMIT_SUBJECT}

Mends ${proposal.id} (${proposal.finding.rule}).`,{commit,refusal}=await commitFiles(root,label,message,planned.files);return{commit,obstacle:refusal}}function carryOver(root,others,{fix,text,fixed}){
for(let other of others){let place=other.finding.fix?.path===fix.path&&(0,import_chunk_4Z7D3W2Q.locateFix)(text,other);if(!place||(0,import_chunk_KV3F76RA.editsOverlap)(place,fix))continue;let line=place.
line+(place.line>fix.line?fix.after.length-fix.before.length:0),{section}=(0,import_chunk_4Z7D3W2Q.siteOf)(fixed,{...place,line});section!==other.site?.section&&(0,import_chunk_BETKVODH.reviseEntry)(root,
other.id,{section})}}var applyPlan=(root,agreed)=>(0,import_chunk_XKE7FTOW.withQueueLock)(root,async()=>{let{id}=agreed.proposal,queue=await(0,import_chunk_BETKVODH.loadEntries)(root),plan=await planApply(
root,(0,import_chunk_BETKVODH.findEntry)(queue,id)),{proposal,fix,text,fixed,label}=plan;if(!(0,import_node_util.isDeepStrictEqual)([text,fixed,plan.commit],[agreed.text,agreed.fixed,agreed.commit]))throw new import_chunk_NVEYS3IQ.UserError(
`${fix.path}, the repository or ${id} changed while you were deciding. Look at it again.`);plan.isWritten||(0,import_chunk_KKBN5VCF.writeWithBackup)(root,label,new Map([[fix.path,fixed]]));let{commit,
obstacle}=await commitFix(root,plan),others=queue.records.filter(other=>other.id!==id&&((0,import_chunk_Q5FOSQKY.isOpen)(other)||other.status==="retired")),sharing=others.filter(other=>(0,import_chunk_Q5FOSQKY.isOpen)(
other)&&(0,import_node_util.isDeepStrictEqual)((0,import_chunk_4Z7D3W2Q.locateFix)(text,other),fix));carryOver(root,others,plan);let confirmedBy=await(0,import_chunk_BETKVODH.personAt)(root),confirmedAt=new Date().
toISOString();for(let healed of[...sharing,proposal])(0,import_chunk_BETKVODH.healEntry)(root,healed,{outcome:"accepted",confirmedAt,confirmedBy,commit});return commit&&await forgetCommit(root,label),
{backup:(0,import_chunk_KKBN5VCF.backupPath)(label,fix.path),settled:sharing.map(other=>other.id),commit,obstacle}}),rejectEntry=(root,id,reason)=>(0,import_chunk_XKE7FTOW.withQueueLock)(root,async()=>{
let proposal=(0,import_chunk_BETKVODH.findEntry)(await(0,import_chunk_BETKVODH.loadEntries)(root),id),{status}=proposal;if(!(0,import_chunk_Q5FOSQKY.isOpen)(proposal)&&status!=="retired"&&status!=="re\
jected")throw new import_chunk_NVEYS3IQ.UserError(`${id} is ${status} already, so there is nothing to reject.`);let decidedBy=await(0,import_chunk_BETKVODH.personAt)(root);(0,import_chunk_BETKVODH.reviseEntry)(
root,id,{status:"rejected",decidedAt:new Date().toISOString(),decidedBy,reason})});0&&(module.exports={applyPlan,planApply,rejectEntry});
