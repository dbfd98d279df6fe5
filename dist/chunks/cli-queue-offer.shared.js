'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{entryNamed:()=>entryNamed,offerOf:()=>offerOf,offerOfPlan:()=>offerOfPlan,planApply:()=>planApply,rejectEntry:()=>rejectEntry});module.exports=__toCommonJS(
stdin_exports);var import_audit_local_home_shared=require("./audit-local-home.shared.js"),import_cli_home_shared=require("./cli-home.shared.js"),import_proposals_queue_backup_shared=require("./proposals-queue-backup.shared.js"),
import_proposals_together_shared=require("./proposals-together.shared.js"),import_proposals_disk_lock_shared=require("./proposals-disk-lock.shared.js"),import_proposals_repair_shared=require("./proposals-repair.shared.js"),
import_instructions_copies_shared=require("./instructions-copies.shared.js"),import_drift_local_queue_shared=require("./drift-local-queue.shared.js"),import_proposals_queue_queue_shared=require("./proposals-queue-queue.shared.js"),
import_proposals_event_shared=require("./proposals-event.shared.js"),import_instructions_markdown_shared=require("./instructions-markdown.shared.js"),import_proposals_proposal_shared=require("./proposals-proposal.shared.js"),
import_local_write_whole_shared=require("./local-write-whole.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_node_fs=__toESM(require("node:fs")),import_node_fs2=__toESM(require("node:fs")),
import_node_util=require("node:util"),rejectEntry=(root,seen,reason)=>(0,import_proposals_disk_lock_shared.withEntry)(root,seen,async entry=>{const{id,status}=entry;if((0,import_proposals_repair_shared.isRepair)(
entry)&&(status==="applied"||status==="approved"))throw new import_cli_check_print_shared.UserError(`${id} has changed files already. \`${(0,import_audit_local_home_shared.revertCommand)(entry)}\` undo\
es that.`);if((0,import_proposals_proposal_shared.isHealed)(entry))throw new import_cli_check_print_shared.UserError(`${id} is ${status} already, so there is nothing to reject.`);return(0,import_proposals_disk_lock_shared.settleEntry)(
root,entry,{status:"rejected",decidedBy:await(0,import_proposals_disk_lock_shared.personAt)(root),reason})}),journalFile=(root,label)=>(0,import_cli_check_print_shared.gitPath)(root,`driftmend/${label}\
.json`),headOf=root=>(0,import_cli_check_print_shared.gitLine)(root,["rev-parse","HEAD"]),trailer=label=>`Driftmend-Fix: ${label}`;async function storedText(root,where,path){const id=await(0,import_cli_check_print_shared.gitOrUndefined)(
root,["rev-parse","--verify","--quiet",`${where}:./${path}`]);return id&&(0,import_cli_check_print_shared.git)(root,["cat-file","-p",id])}async function indexEntry(root,path){const[mode,id]=(0,import_cli_check_print_shared.fields)(
await(0,import_cli_check_print_shared.git)(root,["ls-files","-z","--stage","--",path]))[0]?.split(" ")??[];return{mode,id}}async function entryOf(root,file){const{path,head}=file,store=text=>(0,import_cli_check_print_shared.storeBlob)(
root,text,head===void 0?path:void 0),mode=await(0,import_cli_check_print_shared.modeAfter)(root,"HEAD",path),was=(await indexEntry(root,path)).id;return{path,mode,was,committed:await store(file.committed),
staged:await store(file.staged)}}async function blobToStage(root,{path,committed,staged},commit){const made=await(0,import_cli_check_print_shared.gitOrUndefined)(root,["rev-parse","--verify","--quiet",
`${commit}:${path}`]);if(!made||made===committed)return staged;if(staged===committed)return made;const read=id=>(0,import_cli_check_print_shared.git)(root,["cat-file","blob",id]),hooks=(0,import_cli_check_print_shared.structuredPatch)(
"","",await read(committed),await read(made),"","",{context:1}),text=(0,import_cli_check_print_shared.applyPatch)(await read(staged),hooks);return text===!1?staged:(0,import_cli_check_print_shared.storeBlob)(
root,text)}async function changesBetween(root,from,to){return(0,import_cli_check_print_shared.rawRows)(await(0,import_cli_check_print_shared.git)(root,["diff-tree","-r","-z","--no-renames",from,to])).
map(({path,after})=>({path,entry:`${after.mode} ${after.blob}`}))}async function stageHooksFiles(root,{parent,entries},commit){const added=(await changesBetween(root,parent,commit)).filter(({path})=>!entries.
some(entry=>entry.path===path));if(added.length===0)return;const staged=new Set((0,import_cli_check_print_shared.fields)(await(0,import_cli_check_print_shared.git)(root,["diff-index","--cached","--nam\
e-only","-z",parent,"--"]))),input=added.map(({path,entry})=>staged.has(path)?"":`${entry}	${path}\0`).join("");await(0,import_cli_check_print_shared.git)(root,["update-index","-z","--index-info"],{input})}
async function updateIndex(root,journal,commit){for(const entry of journal.entries){const{path,mode,was,staged}=entry,now=await indexEntry(root,path);if(now.id!==was)continue;const blob=commit?await blobToStage(
root,entry,commit):staged;await(0,import_cli_check_print_shared.stageBlob)(root,path,now.mode??mode,blob)}commit&&await stageHooksFiles(root,journal,commit)}async function interruptedCommit(root,label){
if(await(0,import_cli_check_print_shared.gitOrUndefined)(root,["rev-parse","--git-dir"])===void 0)return;const file=await journalFile(root,label);if(!import_node_fs.default.existsSync(file))return;const journal=JSON.
parse(import_node_fs.default.readFileSync(file,"utf8")),search=["rev-list","-1","--fixed-strings",`--grep=${trailer(label)}`,`${journal.parent}..HEAD`,"--"],commit=await(0,import_cli_check_print_shared.gitOrUndefined)(
root,search);return commit?{commit,finish:()=>updateIndex(root,journal,commit)}:void 0}async function forgetCommit(root,label){import_node_fs.default.rmSync(await journalFile(root,label),{force:!0})}async function unstagedFiles(root,env){
const list=["ls-files","-z","--modified","--others","--exclude-standard"];return new Set((0,import_cli_check_print_shared.fields)(await(0,import_cli_check_print_shared.git)(root,list,{env})))}async function commitIndex(root,parent,message,env){
const work=await unstagedFiles(root,env),agreed=await(0,import_cli_check_print_shared.gitLine)(root,["write-tree"],{env});try{await(0,import_cli_check_print_shared.git)(root,["commit","--quiet","--fil\
e=-"],{env,input:message})}catch(error){if(!(error instanceof import_cli_check_print_shared.GitError)||await headOf(root)!==parent)throw error;return error.message.replace(/: $/,", as it does when a h\
ook refuses")}const commit=await headOf(root),touched=(await changesBetween(root,agreed,commit)).filter(({path})=>work.has(path));if(touched.length===0)return;const left=await unstagedFiles(root,env),
swept=touched.find(({path})=>!left.has(path));if(swept)return await(0,import_cli_check_print_shared.git)(root,["update-ref","-m","driftmend: a hook added other work","HEAD",parent,commit]),`a commit h\
ook added your uncommitted work in ${swept.path}, so the commit was taken back`}async function commitFiles(root,label,message,files){const parent=await headOf(root),journal={parent,entries:await Promise.
all(files.map(file2=>entryOf(root,file2)))};if(files.every(({head,committed})=>head===committed))return await updateIndex(root,journal),{};const file=await journalFile(root,label);(0,import_local_write_whole_shared.writeWhole)(
file,JSON.stringify(journal));const refusal=await(0,import_cli_check_print_shared.withIndex)(root,{file:`${file}.index`,isCopy:!0},async index=>{await(0,import_cli_check_print_shared.git)(root,["read-\
tree","--reset",parent],{env:index});for(const{path,mode,committed}of journal.entries)await(0,import_cli_check_print_shared.stageBlob)(root,path,mode,committed,index);const{LC_ALL,GIT_OPTIONAL_LOCKS,GIT_LITERAL_PATHSPECS}=process.
env,env={...index,LC_ALL,GIT_OPTIONAL_LOCKS,GIT_LITERAL_PATHSPECS};return commitIndex(root,parent,`${message}

${trailer(label)}
`,env)});if(refusal)return await forgetCommit(root,label),{refusal};const commit=await headOf(root);return await updateIndex(root,journal,commit),{commit}}function faultyTexts({finding}){const{path,text,
fix}=finding;return(0,import_cli_check_print_shared.isByModel)(finding)?(0,import_cli_check_print_shared.passagesOf)(finding).map(({path:path2,text:text2=""})=>({path:path2,text:text2})):[{path,text:fix?.
path===path&&fix.before.join(`
`)||text}]}var timesIn=(document,{text})=>(0,import_cli_check_print_shared.compact)(document).split((0,import_cli_check_print_shared.compact)(text)).length-1;function brings(files,entry){const counts=faultyTexts(
entry).flatMap(passage=>{const file=files.find(({path})=>path===passage.path);return!file||(0,import_cli_check_print_shared.compact)(passage.text)===""?[]:{before:timesIn(file.head??"",passage),after:timesIn(
file.committed,passage)}});return counts.every(({after})=>after>0)&&counts.some(({before,after})=>after>before)}var isFault=entry=>(0,import_proposals_proposal_shared.isOpen)(entry)||entry.status==="a\
pplied"&&(0,import_cli_check_print_shared.isByModel)(entry.finding),faultBrought=(files,entries)=>entries.find(entry=>isFault(entry)&&brings(files,entry)),OPERATION_REFS={MERGE_HEAD:"a merge",CHERRY_PICK_HEAD:"\
a cherry-pick",REVERT_HEAD:"a revert"},PAUSED_OPERATIONS={"a rebase":/^You are currently (?:rebasing|editing a commit|splitting a commit)/m,"`git am`":/^You are in the middle of an am session/m,"a che\
rry-pick":/^Cherry-pick currently in progress/m,"a revert":/^Revert currently in progress/m,"a bisection":/^You are currently bisecting/m};async function operationInProgress(root){const status=await(0,import_cli_check_print_shared.git)(
root,[...["-c","color.status=false","-c","status.displayCommentPrefix=false"],"status","--long","--untracked-files=no","--ignore-submodules"]),paused=Object.entries(PAUSED_OPERATIONS).find(([,sign])=>sign.
test(status));if(paused)return paused[0];const input=`${Object.keys(OPERATION_REFS).join(`
`)}
`,types=(await(0,import_cli_check_print_shared.git)(root,["cat-file","--batch-check=%(objecttype)"],{input})).split(`
`);return Object.values(OPERATION_REFS).find((_,n)=>!types[n]?.endsWith(" missing"))}async function commitObstacle(root){if(await(0,import_cli_check_print_shared.gitOrUndefined)(root,["rev-parse","--s\
how-prefix"])!=="")return"the project is not a git repository";const operation=await operationInProgress(root);return operation?`${operation} is in progress`:await(0,import_cli_check_print_shared.git)(
root,["ls-files","--unmerged"])?"there are unresolved conflicts":import_node_fs2.default.existsSync(`${await(0,import_cli_check_print_shared.gitPath)(root,"index")}.lock`)?"another git process holds i\
ndex.lock":await(0,import_cli_check_print_shared.gitOrUndefined)(root,["rev-parse","--verify","HEAD"])?(await Promise.all(["AUTHOR","COMMITTER"].map(who=>(0,import_cli_check_print_shared.gitOrUndefined)(
root,["var",`GIT_${who}_IDENT`])))).includes(void 0)?"git does not know who you are (set user.name and user.email)":void 0:"the branch has no commit yet"}function hunksBetween(base,current){const hunks=[];
let[from,start]=[0,0];for(const{added,removed,count}of(0,import_cli_check_print_shared.diffArrays)(base,current)){const[to,end]=[added?from:from+count,removed?start:start+count],last=hunks.at(-1);(added||
removed)&&(last?.to===from&&last.end===start?Object.assign(last,{to,end}):hunks.push({from,to,start,end})),[from,start]=[to,end]}return hunks}function partAt(hunk,spans,current){const touched=spans.filter(
({line,endLine})=>hunk.start<endLine&&hunk.end>=line);if(touched.length===0)return;const first=Math.min(...touched.map(({line})=>line)),last=Math.max(...touched.map(({endLine})=>endLine));let start=Math.
max(hunk.start,((0,import_instructions_markdown_shared.sectionAt)(current,first)?.line??1)-1),end=Math.min(hunk.end,(0,import_instructions_markdown_shared.sectionAt)(current,last)?.endLine??hunk.end);
for(;start>hunk.start&&current.lines[start-1]==="";)start--;for(;end<hunk.end&&end>last&&current.lines[end-1]==="";)end--;return{...hunk,start,end}}function separate(base,current,spans,fixes=[]){const[
old,now]=[(0,import_instructions_markdown_shared.parseMarkdown)(base),(0,import_instructions_markdown_shared.parseMarkdown)(current)],ending=/\r?\n/.exec(base)?.[0]??`
`,body=(0,import_cli_check_print_shared.withoutBom)(base),rows=(body.endsWith(`
`)?body:body+ending).split(/(?<=\n)/).slice(0,old.lines.length),replaced=[];let endsInNewline=body.endsWith(`
`);const moved=fixes.map(fix=>({fix,line:fix.line})),shift=(after,by)=>{for(const one of moved)after<one.fix.line&&(one.line+=by)};for(const hunk of hunksBetween(old.lines,now.lines).reverse()){const{
from,to}=hunk,part=partAt(hunk,spans,now);if(!part){shift(hunk.end,to-from-(hunk.end-hunk.start));continue}if(part.end-part.start<hunk.end-hunk.start&&old.sections.some(section=>section.line>from&&section.
line<=to))return;shift(hunk.start,hunk.start-part.start),shift(hunk.end,part.end-hunk.end),to===old.lines.length&&(endsInNewline=part.end<now.lines.length||current.endsWith(`
`)),replaced.push(...old.lines.slice(from,to)),rows.splice(from,to-from,...now.lines.slice(part.start,part.end).map(text2=>text2+ending))}const joined=base.slice(0,base.length-body.length)+rows.join(""),
edited=endsInNewline?joined:joined.replace(/\r?\n$/,""),text=(0,import_cli_check_print_shared.withEditsMade)(edited,moved.map(({fix,line})=>({...fix,line})));return text===void 0?void 0:{text,replaced}}
function causeIn(path,head,text,{finding,origin},extent){const lines=(0,import_cli_check_print_shared.splitLines)(text);if(origin.kind==="hook"){if(origin.path!==path)return[];if(extent==="edit"&&origin.
before===(0,import_proposals_event_shared.textHash)(head)&&origin.after===(0,import_proposals_event_shared.textHash)(text))return[{line:0,endLine:lines.length+1}]}return((0,import_cli_check_print_shared.isByModel)(
finding)?(0,import_cli_check_print_shared.passagesOf)(finding):[]).flatMap(side=>side.path===path&&(0,import_proposals_event_shared.findPassage)(lines,side.text??"",side.line)||[])}async function fileObstacle(root,path,isNew){
return await(0,import_cli_check_print_shared.isIgnored)(root,path)?`git ignores ${path}`:(0,import_cli_check_print_shared.fields)(await(0,import_cli_check_print_shared.git)(root,["check-attr","-z","fi\
lter","working-tree-encoding","--",path])).some((value,n)=>n%3===2&&value!=="unspecified"&&value!=="unset")?`git stores ${path} through a filter`:isNew&&(0,import_cli_check_print_shared.fields)(await(0,import_cli_check_print_shared.git)(
root,["diff-index","--cached","-M","--diff-filter=R","--name-only","-z","HEAD","--"])).includes(path)?`the move of ${path} is not committed`:void 0}async function planFile(root,proposals,{path,text,fixes},extent){
const[head,index]=await Promise.all([storedText(root,"HEAD",path),storedText(root,"",path)]),spans=[...proposals.flatMap(proposal=>causeIn(path,head??"",text,proposal,extent)),...fixes.map(fix=>({line:fix.
line,endLine:(0,import_cli_check_print_shared.lastLine)(fix)}))];if(spans.length===0)return;const obstacle=await fileObstacle(root,path,head===void 0);if(obstacle)return fixes.length>0?obstacle:void 0;
const entangled=`other changes to ${path} cannot be separated from this one`;if(head===void 0){const whole=(0,import_cli_check_print_shared.withEditsMade)(text,fixes)??text;return index&&(0,import_proposals_event_shared.textHash)(
index)!==(0,import_proposals_event_shared.textHash)(text)?entangled:{path,committed:whole,staged:whole}}const committed=separate(head,text,spans,fixes);if(fixes.length===0&&committed?.text===head)return;
const staged=index===void 0?void 0:separate(index,text,spans,fixes),kept=new Set([...(0,import_cli_check_print_shared.splitLines)(head),...(0,import_cli_check_print_shared.splitLines)(text)]);return!committed||
!staged?.replaced.every(line=>kept.has(line))?entangled:{path,head,committed:committed.text,staged:staged.text}}async function uncommittedEvidence(root,setup,{finding}){for(const{path,line,text,gone}of finding.
related){const isRemovedLine=gone&&(text!==void 0||finding.rule==="stale-name");if(!isRemovedLine&&setup.snapshot.entries.get(path)!=="file"||(0,import_instructions_copies_shared.documentAt)(setup,path))
continue;const[head,now=""]=await Promise.all([storedText(root,"HEAD",path),(0,import_cli_check_print_shared.readText)(setup.snapshot,path)]);if(isRemovedLine){const removed=text??(0,import_cli_check_print_shared.splitLines)(
head??"")[line-1];if(removed&&(0,import_cli_check_print_shared.mentions)(head,removed)>(0,import_cli_check_print_shared.mentions)(now,removed))return path;continue}if(head===void 0)return path;const cited=finding.
rule==="false-claim"?text?.split(`
`)[0]:line>1&&(0,import_cli_check_print_shared.splitLines)(now)[line-1];if(cited&&!head.includes(cited.trim().replace(/,$/,"")))return path}}async function planCommit(root,setup,proposals,fixed,otherEntries){
const obstacle=await commitObstacle(root);if(obstacle)return{obstacle};for(const proposal of proposals){const evidence=await uncommittedEvidence(root,setup,proposal),fix=proposals.length>1?`the fix of\
 ${proposal.id}`:"the fix";if(evidence)return{obstacle:`${fix} follows a change to ${evidence} that is not committed`}}const paths=proposals.flatMap(({finding,origin})=>origin.kind==="hook"?[origin.path]:
[finding,...finding.related].map(({path})=>path)),others=[...new Set(paths)].filter(path=>!fixed.some(target=>target.path===path)).flatMap(path=>(0,import_instructions_copies_shared.documentAt)(setup,
path)??[]),documents=[...fixed,...others.map(({path,text})=>({path,text,fixes:[]}))];async function planFiles(extent){const parts=await Promise.all(documents.map(document=>planFile(root,proposals,document,
extent))),refusal=parts.find(part=>typeof part=="string");if(refusal)return{obstacle:refusal};const files=parts.filter(part=>typeof part=="object"),fault=faultBrought(files,otherEntries);return fault?
extent==="edit"?planFiles("passages"):{obstacle:`the same edit holds the fault of ${fault.id}, which the commit would leave unmended`}:{files}}return planFiles("edit")}var ALL="all";async function locate(project,setup,proposal){
const{id,status,finding}=proposal,key=(0,import_proposals_event_shared.fixKey)(proposal);if(status==="retired")throw new import_cli_check_print_shared.UserError(`${id} is retired: its fault is not on \
disk, so nothing needs fixing.`);if(!(0,import_proposals_proposal_shared.isOpen)(proposal))throw new import_cli_check_print_shared.UserError(`${id} is ${status} already. To reopen it, set \`status: pen\
ding\` in its file.`);if(!finding.fix||!key)throw new import_cli_check_print_shared.UserError(`${id} has no fix to apply. Edit ${finding.path} yourself, or reject the entry.`);const{path}=finding.fix,
document=(0,import_instructions_copies_shared.documentAt)(setup,path);if(!document)throw new import_cli_check_print_shared.UserError(`${id} would change ${path}, which is not an instruction document o\
f this project. Reject the entry.`);(0,import_proposals_queue_backup_shared.readReplaceable)(project.root,path);const earlier=await(0,import_proposals_queue_backup_shared.textBeforeFix)(project,proposal),
text=earlier??document.text,fix=(0,import_proposals_event_shared.locateFix)(text,proposal),fixed=fix&&(0,import_cli_check_print_shared.applyEdit)(text,fix);if(!fix||fixed===void 0){const cause=(0,import_proposals_event_shared.placesOfFix)(
(0,import_cli_check_print_shared.splitLines)(text),finding.fix).length>0?`The section of ${path} has changed since ${id} was proposed`:`The lines that ${id} removes are not in ${path}: its section has\
 changed, or the diff's - lines were edited`;throw new import_cli_check_print_shared.UserError(`${cause}. Run \`driftmend check --queue\` for a fresh proposal.`)}if(fixed===text)throw new import_cli_check_print_shared.UserError(
`The diff of ${id} changes nothing. Edit it, or reject the entry.`);return{proposal,fix,key,text,isWritten:earlier!==void 0}}var documentsOf=taken=>[...(0,import_cli_check_print_shared.groupedBy)(taken,
({fix})=>fix.path)].map(([path,ones])=>{const[{text},fixes]=[ones[0],(0,import_proposals_together_shared.editsOf)(ones)];return{path,fixes,text,fixed:(0,import_cli_check_print_shared.withEditsMade)(text,
fixes)??text}});async function madeOf(root,fixes){const keys=fixes.flatMap(({key,isWritten})=>isWritten?key:[]);for(const label of keys.length>0?[ALL,...keys]:[]){const made=(await interruptedCommit(root,
label))?.commit;if(made)return{label,made}}}async function planApply(root,wanted){const isAll=Array.isArray(wanted),project=await(0,import_cli_check_print_shared.openProject)(root),setup=await(0,import_instructions_copies_shared.loadSetup)(
project.snapshot,project.config),located=[],refused=[];for(const proposal of[wanted].flat())try{located.push(await locate(project,setup,proposal))}catch(error){if(!isAll||!(error instanceof import_cli_check_print_shared.UserError))
throw error;refused.push({id:proposal.id,reason:error.message})}const interrupted=await madeOf(root,located),written=new Set(located.flatMap(({isWritten,fix})=>isWritten?fix.path:[])),waits=({isWritten,
fix})=>!isWritten&&(!!interrupted||written.has(fix.path));for(const{proposal}of located.filter(waits))refused.push({id:proposal.id,reason:"An interrupted run is finished first. Run the command again."});
const{taken,leftOut}=(0,import_proposals_together_shared.together)(located.filter(one=>!waits(one))),documents=documentsOf(taken);if(!isAll&&documents.some(({path,fixed})=>written.has(path)&&fixed!==(0,import_instructions_copies_shared.documentAt)(
setup,path)?.text))throw new import_cli_check_print_shared.UserError("An interrupted `driftmend apply --all` wrote this fix with others. Run that again to finish.");const plan={isAll,taken,leftOut:[...refused,
...leftOut],documents};if(interrupted)return{...plan,label:interrupted.label,commit:{made:interrupted.made}};const keys=new Set(taken.map(({key})=>key)),others=(await(0,import_proposals_disk_lock_shared.loadEntries)(
root)).records.filter(other=>!keys.has((0,import_proposals_event_shared.fixKey)(other))),proposals=taken.map(({proposal})=>proposal),label=!isAll&&taken[0]?.key||ALL;return{...plan,label,commit:await planCommit(
root,setup,proposals,documents,others)}}function writeDocument(root,{taken},{path,text,fixed}){const ones=taken.filter(({fix})=>fix.path===path),[first="",...rest]=new Set(ones.map(({key})=>key));if(!ones.
some(({isWritten})=>isWritten)){for(const key of rest)(0,import_proposals_queue_backup_shared.backUp)(root,key,new Map([[path,text]]));(0,import_proposals_queue_backup_shared.writeWithBackup)(root,first,
new Map([[path,fixed]]))}return(0,import_proposals_queue_backup_shared.backupPath)(first,path)}async function commitFixes(root,plan){const{commit:planned,label,taken}=plan;if("obstacle"in planned)return planned;
if("made"in planned)return await(await interruptedCommit(root,label))?.finish(),{commit:planned.made};const mends=taken.map(({proposal})=>`Mends ${proposal.id} (${proposal.finding.rule}).`),message=`${import_proposals_proposal_shared.FIX_COMMIT_SUBJECT}\


${mends.join(`
`)}`,{commit,refusal}=await commitFiles(root,label,message,planned.files);return{commit,obstacle:refusal}}function carryOver(root,others,{path,fixes,text,fixed}){for(const other of others){const place=other.
finding.fix?.path===path&&(0,import_proposals_event_shared.locateFix)(text,other);if(!place||fixes.some(fix=>(0,import_cli_check_print_shared.editsOverlap)(place,fix)))continue;const line=fixes.filter(
fix=>fix.line<place.line).reduce((moved,{before,after})=>moved+after.length-before.length,place.line),{section}=(0,import_proposals_event_shared.siteOf)(fixed,{...place,line});section!==other.site?.section&&
(0,import_proposals_disk_lock_shared.reviseEntry)(root,other.id,{section})}}var applyPlan=(root,agreed)=>(0,import_proposals_disk_lock_shared.withQueueLock)(root,async()=>{const queue=await(0,import_proposals_disk_lock_shared.loadEntries)(
root),proposals=agreed.taken.map(({proposal})=>(0,import_proposals_disk_lock_shared.findEntry)(queue,proposal.id)),plan=await planApply(root,!agreed.isAll&&proposals[0]||proposals);if(plan.leftOut.length>
0||!(0,import_node_util.isDeepStrictEqual)([plan.documents,plan.commit],[agreed.documents,agreed.commit])){const paths=agreed.documents.map(({path})=>path).join(", "),entries=agreed.isAll?"the queue":
proposals[0]?.id;throw new import_cli_check_print_shared.UserError(`${paths}, the repository or ${entries} changed while you were deciding. Look at it again.`)}const written=plan.documents.map(document=>({
document,backup:writeDocument(root,plan,document)})),{commit,obstacle}=await commitFixes(root,plan),others=queue.records.filter(one=>!proposals.includes(one)&&((0,import_proposals_proposal_shared.isOpen)(
one)||one.status==="retired")),decidedBy=await(0,import_proposals_disk_lock_shared.personAt)(root),documents=written.map(({document,backup})=>{const{path,text,fixes}=document,own=proposals.filter(({finding})=>finding.
fix?.path===path),sharing=others.filter(other=>{const place=(0,import_proposals_proposal_shared.isOpen)(other)&&other.finding.fix?.path===path&&(0,import_proposals_event_shared.locateFix)(text,other);
return fixes.some(fix=>(0,import_node_util.isDeepStrictEqual)(place,fix))});carryOver(root,others,document);for(const healed of[...sharing,...own])(0,import_proposals_disk_lock_shared.settleEntry)(root,
healed,{status:"applied",decidedBy,commit});return{path,backup,ids:[...own,...sharing].map(({id})=>id)}});return commit&&await forgetCommit(root,plan.label),{documents,commit,obstacle}}),entryNamed=async(root,id,home)=>(0,import_proposals_disk_lock_shared.findEntry)(
await((0,import_proposals_repair_shared.isRepairId)(id)?(0,import_proposals_queue_queue_shared.readRepairs)(root,(0,import_cli_home_shared.homeOf)(home)):(0,import_drift_local_queue_shared.readFindings)(
root)),id),offerOfPlan=(root,plan)=>({changes:(0,import_audit_local_home_shared.planLines)(plan),accept:async()=>(0,import_audit_local_home_shared.outcomeLines)(await applyPlan(root,plan))});async function offerOf(root,entry){
return(0,import_proposals_repair_shared.isRepair)(entry)?(await(0,import_audit_local_home_shared.requireApplicable)(entry,import_audit_local_home_shared.requireScope),{changes:(0,import_audit_local_home_shared.changeLines)(
entry),accept:async()=>(0,import_audit_local_home_shared.madeLines)(await(0,import_audit_local_home_shared.applyRepair)(entry,import_audit_local_home_shared.requireScope))}):offerOfPlan(root,await planApply(
root,entry))}0&&(module.exports={entryNamed,offerOf,offerOfPlan,planApply,rejectEntry});
