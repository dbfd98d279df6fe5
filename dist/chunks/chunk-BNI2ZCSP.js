import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{backupPath,textBeforeFix,writeWithBackup}from"./chunk-ZBWUQNTH.js";import{findEntry,healEntry,loadEntries,personAt,reviseEntry,withQueueLock}from"./chunk-6WUP26VR.js";import{openProject}from"./chunk-MAWGCGIA.js";
import{findPassage,fixKey,locateFix,placesOfFix,siteOf,textHash}from"./chunk-AJPYP5RC.js";import{writeFileSync}from"./chunk-JNLFQKY2.js";import{documentAt,loadSetup}from"./chunk-YVQEKRSC.js";
import{parseMarkdown,sectionAt}from"./chunk-TCOWO7AE.js";import{applyEdit,diffArrays,editsOverlap,lastLine,splitLines,withoutBom}from"./chunk-X6G3U4QO.js";import{isIgnored}from"./chunk-SWTVCJOP.js";
import{FIX_COMMIT_SUBJECT,isOpen}from"./chunk-K3FTGVWH.js";import{GitError,fields,git,gitOrUndefined}from"./chunk-4DB45B5W.js";import{readText}from"./chunk-3ALWMTFS.js";import{UserError}from"./chunk-4WKXXERJ.js";import{isDeepStrictEqual}from"node:util";import fs from"node:fs";import{join,resolve}from"node:path";var OPERATIONS={MERGE_HEAD:"a merge","rebase-merge":"a rebase","rebase-apply":"a rebase",CHERRY_PICK_HEAD:"a cherry-pick",REVERT_HEAD:"a revert",BISECT_LOG:"a bisection"},gitFolder=async root=>resolve(
root,(await git(root,["rev-parse","--git-dir"])).trimEnd()),journalFile=async(root,label)=>join(await gitFolder(root),"driftmend",`${label}.json`),trailer=label=>`Driftmend-Fix: ${label}`;async function commitObstacle(root){
if(await gitOrUndefined(root,["rev-parse","--show-prefix"])!=="")return"the project is not a git repository";let folder=await gitFolder(root),operation=Object.entries(OPERATIONS).find(([name])=>fs.existsSync(
join(folder,name)));return operation?`${operation[1]} is in progress`:await git(root,["ls-files","--unmerged"])?"there are unresolved conflicts":fs.existsSync(join(folder,"index.lock"))?"another git p\
rocess holds index.lock":await gitOrUndefined(root,["rev-parse","--verify","HEAD"])?(await Promise.all(["AUTHOR","COMMITTER"].map(who=>gitOrUndefined(root,["var",`GIT_${who}_IDENT`])))).includes(void 0)?
"git does not know who you are (set user.name and user.email)":void 0:"the branch has no commit yet"}async function storedText(root,where,path){let id=await gitOrUndefined(root,["rev-parse","--verify",
"--quiet",`${where}:./${path}`]);return id&&git(root,["cat-file","-p",id])}async function indexEntry(root,path){let[mode,id]=fields(await git(root,["ls-files","-z","--stage","--",path]))[0]?.split(" ")??
[];return{mode,id}}async function entryOf(root,file){let{path,head}=file,hashing=["hash-object","-w","--stdin",head===void 0?`--path=${path}`:"--no-filters"],store=async input=>(await git(root,hashing,
{input})).trimEnd(),mode=(await git(root,["ls-tree","HEAD","--",path])).slice(0,6)||"100644",was=(await indexEntry(root,path)).id;return{path,mode,was,committed:await store(file.committed),staged:await store(
file.staged)}}async function updateIndex(root,{entries},commit){for(let{path,mode,was,committed,staged}of entries){let now=await indexEntry(root,path);if(now.id!==was)continue;let made=commit&&staged===
committed&&await gitOrUndefined(root,["rev-parse",`${commit}:${path}`]);await git(root,["update-index","--add","--cacheinfo",now.mode??mode,made||staged,path])}}async function interruptedCommit(root,label){
if(await gitOrUndefined(root,["rev-parse","--git-dir"])===void 0)return;let file=await journalFile(root,label);if(!fs.existsSync(file))return;let journal=JSON.parse(fs.readFileSync(file,"utf8")),search=[
"rev-list","-1","--fixed-strings",`--grep=${trailer(label)}`,`${journal.parent}..HEAD`,"--"],commit=await gitOrUndefined(root,search);return commit?{commit,finish:()=>updateIndex(root,journal,commit)}:
void 0}async function forgetCommit(root,label){fs.rmSync(await journalFile(root,label),{force:!0})}async function commitFiles(root,label,message,files){let parent=(await git(root,["rev-parse","HEAD"])).
trimEnd(),journal={parent,entries:await Promise.all(files.map(file2=>entryOf(root,file2)))};if(files.every(({head,committed})=>head===committed))return await updateIndex(root,journal),{};let file=await journalFile(
root,label);writeFileSync(file,JSON.stringify(journal));let index=`${file}.index`,{LC_ALL,GIT_OPTIONAL_LOCKS,GIT_LITERAL_PATHSPECS}=process.env,env={GIT_INDEX_FILE:index,LC_ALL,GIT_OPTIONAL_LOCKS,GIT_LITERAL_PATHSPECS},
clear=()=>{for(let left of[index,`${index}.lock`])fs.rmSync(left,{force:!0})};try{clear();let real=join(await gitFolder(root),"index");fs.existsSync(real)&&fs.cpSync(real,index,{preserveTimestamps:!0}),
await git(root,["read-tree","--reset",parent],{env});for(let{mode,committed,path}of journal.entries)await git(root,["update-index","--add","--cacheinfo",mode,committed,path],{env});await git(root,["co\
mmit","--quiet","--file=-"],{env,input:`${message}

${trailer(label)}
`})}catch(error){if(!(error instanceof GitError))throw error;return await forgetCommit(root,label),{refusal:error.message.replace(/: $/,", as it does when a hook refuses")}}finally{clear()}let commit=(await git(
root,["rev-parse","HEAD"])).trimEnd();return await updateIndex(root,journal,commit),{commit}}function hunksBetween(base,current){let hunks=[],[from,start]=[0,0];for(let{added,removed,count}of diffArrays(base,current)){let[to,end]=[added?from:from+count,removed?start:start+count],last=hunks.at(
-1);(added||removed)&&(last?.to===from&&last.end===start?Object.assign(last,{to,end}):hunks.push({from,to,start,end})),[from,start]=[to,end]}return hunks}function partAt(hunk,spans,current){let touched=spans.
filter(({line,endLine})=>hunk.start<endLine&&hunk.end>=line);if(touched.length===0)return;let first=Math.min(...touched.map(({line})=>line)),last=Math.max(...touched.map(({endLine})=>endLine)),start=Math.
max(hunk.start,(sectionAt(current,first)?.line??1)-1),end=Math.min(hunk.end,sectionAt(current,last)?.endLine??hunk.end);for(;start>hunk.start&&current.lines[start-1]==="";)start--;for(;end<hunk.end&&end>
last&&current.lines[end-1]==="";)end--;return{...hunk,start,end}}function separate(base,current,spans,fix){let[old,now]=[parseMarkdown(base),parseMarkdown(current)],ending=/\r?\n/.exec(base)?.[0]??`
`,body=withoutBom(base),rows=(body.endsWith(`
`)?body:body+ending).split(/(?<=\n)/).slice(0,old.lines.length),replaced=[],endsInNewline=body.endsWith(`
`),line=fix?.line??0;for(let hunk of hunksBetween(old.lines,now.lines).reverse()){let{from,to}=hunk,part=partAt(hunk,spans,now);if(!part){fix&&hunk.end<fix.line&&(line+=to-from-(hunk.end-hunk.start));
continue}if(part.end-part.start<hunk.end-hunk.start&&old.sections.some(section=>section.line>from&&section.line<=to))return;fix&&hunk.start<fix.line&&(line-=part.start-hunk.start),fix&&hunk.end<fix.line&&
(line-=hunk.end-part.end),to===old.lines.length&&(endsInNewline=part.end<now.lines.length||current.endsWith(`
`)),replaced.push(...old.lines.slice(from,to)),rows.splice(from,to-from,...now.lines.slice(part.start,part.end).map(text2=>text2+ending))}let joined=base.slice(0,base.length-body.length)+rows.join(""),
edited=endsInNewline?joined:joined.replace(/\r?\n$/,""),text=fix?applyEdit(edited,{...fix,line}):edited;return text===void 0?void 0:{text,replaced}}function causeIn(path,head,text,{finding,origin}){let lines=splitLines(text);if(origin.kind==="hook"){if(origin.path!==path)return[];if(origin.before===textHash(head)&&origin.after===textHash(text))return[
{line:0,endLine:lines.length+1}]}return(finding.rule==="contradiction"?[finding,...finding.related]:[]).flatMap(side=>side.path===path&&findPassage(lines,side.text??"",side.line)||[])}async function fileObstacle(root,path,isNew){
return await isIgnored(root,path)?`git ignores ${path}`:fields(await git(root,["check-attr","-z","filter","working-tree-encoding","--",path])).some((value,n)=>n%3===2&&value!=="unspecified"&&value!=="\
unset")?`git stores ${path} through a filter`:isNew&&fields(await git(root,["diff-index","--cached","-M","--diff-filter=R","--name-only","-z","HEAD","--"])).includes(path)?`the move of ${path} is not \
committed`:void 0}async function planFile(root,proposal,{path,text,fix}){let[head,index]=await Promise.all([storedText(root,"HEAD",path),storedText(root,"",path)]),spans=[...causeIn(path,head??"",text,
proposal),...fix?[{line:fix.line,endLine:lastLine(fix)}]:[]];if(spans.length===0)return;let obstacle=await fileObstacle(root,path,head===void 0);if(obstacle)return fix&&obstacle;let entangled=`other c\
hanges to ${path} cannot be separated from this one`;if(head===void 0){let whole=(fix&&applyEdit(text,fix))??text;return index&&textHash(index)!==textHash(text)?entangled:{path,committed:whole,staged:whole}}
let committed=separate(head,text,spans,fix);if(!fix&&committed?.text===head)return;let staged=index===void 0?void 0:separate(index,text,spans,fix),kept=new Set([...splitLines(head),...splitLines(text)]);
return!committed||!staged?.replaced.every(line=>kept.has(line))?entangled:{path,head,committed:committed.text,staged:staged.text}}async function uncommittedEvidence(root,setup,{finding}){for(let{path,
line}of finding.related){if(setup.snapshot.entries.get(path)!=="file"||documentAt(setup,path))continue;let head=await storedText(root,"HEAD",path);if(head===void 0)return path;let cited=line>1&&splitLines(
await readText(setup.snapshot,path)??"")[line-1];if(cited&&!head.includes(cited.trim().replace(/,$/,"")))return path}}async function planCommit(root,setup,proposal,text,fix){let obstacle=await commitObstacle(
root);if(obstacle)return{obstacle};let{finding,origin}=proposal,evidence=await uncommittedEvidence(root,setup,proposal);if(evidence)return{obstacle:`the fix follows a change to ${evidence} that is not\
 committed`};let paths=origin.kind==="hook"?[origin.path]:[finding,...finding.related].map(({path})=>path),others=[...new Set(paths)].flatMap(path=>path!==fix.path&&documentAt(setup,path)||[]),documents=[
{path:fix.path,text,fix},...others],parts=await Promise.all(documents.map(document=>planFile(root,proposal,document))),refusal=parts.find(part=>typeof part=="string");return refusal?{obstacle:refusal}:
{files:parts.filter(part=>typeof part=="object")}}async function planApply(root,proposal){let{id,status,finding}=proposal,label=fixKey(proposal);if(status==="retired")throw new UserError(`${id} is retired: its fault is not on disk, so nothing needs f\
ixing.`);if(!isOpen(proposal))throw new UserError(`${id} is ${status} already. To reopen it, set \`status: pending\` in its file.`);if(!finding.fix||!label)throw new UserError(`${id} has no fix to app\
ly. Edit ${finding.path} yourself, or reject the entry.`);let{path}=finding.fix,project=await openProject(root),setup=await loadSetup(project.snapshot,project.config),document=documentAt(setup,path);if(!document)
throw new UserError(`${id} would change ${path}, which is not an instruction document of this project. Reject the entry.`);let earlier=await textBeforeFix(project,proposal),text=earlier??document.text,
fix=locateFix(text,proposal),fixed=fix&&applyEdit(text,fix);if(!fix||fixed===void 0){let cause=placesOfFix(splitLines(text),finding.fix).length>0?`The section of ${path} has changed since ${id} was pr\
oposed`:`The lines that ${id} removes are not in ${path}: its section has changed, or the diff's - lines were edited`;throw new UserError(`${cause}. Run \`driftmend check --queue\` for a fresh proposal.`)}
if(fixed===text)throw new UserError(`The diff of ${id} changes nothing. Edit it, or reject the entry.`);let made=earlier&&(await interruptedCommit(root,label))?.commit,commit=made?{made}:await planCommit(
root,setup,proposal,text,fix);return{proposal,fix,text,fixed,label,isWritten:earlier!==void 0,commit}}async function commitFix(root,plan){let{commit:planned,label,proposal}=plan;if("obstacle"in planned)
return planned;if("made"in planned)return await(await interruptedCommit(root,label))?.finish(),{commit:planned.made};let message=`${FIX_COMMIT_SUBJECT}

Mends ${proposal.id} (${proposal.finding.rule}).`,{commit,refusal}=await commitFiles(root,label,message,planned.files);return{commit,obstacle:refusal}}function carryOver(root,others,{fix,text,fixed}){
for(let other of others){let place=other.finding.fix?.path===fix.path&&locateFix(text,other);if(!place||editsOverlap(place,fix))continue;let line=place.line+(place.line>fix.line?fix.after.length-fix.before.
length:0),{section}=siteOf(fixed,{...place,line});section!==other.site?.section&&reviseEntry(root,other.id,{section})}}var applyPlan=(root,agreed)=>withQueueLock(root,async()=>{let{id}=agreed.proposal,
queue=await loadEntries(root),plan=await planApply(root,findEntry(queue,id)),{proposal,fix,text,fixed,label}=plan;if(!isDeepStrictEqual([text,fixed,plan.commit],[agreed.text,agreed.fixed,agreed.commit]))
throw new UserError(`${fix.path}, the repository or ${id} changed while you were deciding. Look at it again.`);plan.isWritten||writeWithBackup(root,label,new Map([[fix.path,fixed]]));let{commit,obstacle}=await commitFix(
root,plan),others=queue.records.filter(other=>other.id!==id&&(isOpen(other)||other.status==="retired")),sharing=others.filter(other=>isOpen(other)&&isDeepStrictEqual(locateFix(text,other),fix));carryOver(
root,others,plan);let confirmedBy=await personAt(root),confirmedAt=new Date().toISOString();for(let healed of[...sharing,proposal])healEntry(root,healed,{outcome:"accepted",confirmedAt,confirmedBy,commit});
return commit&&await forgetCommit(root,label),{backup:backupPath(label,fix.path),settled:sharing.map(other=>other.id),commit,obstacle}});var rejectEntry=(root,id,reason)=>withQueueLock(root,async()=>{let proposal=findEntry(await loadEntries(root),id),{status}=proposal;if(!isOpen(proposal)&&status!=="retired"&&status!=="rejected")throw new UserError(
`${id} is ${status} already, so there is nothing to reject.`);let decidedBy=await personAt(root);reviseEntry(root,id,{status:"rejected",decidedAt:new Date().toISOString(),decidedBy,reason})});export{planApply,applyPlan,rejectEntry};
