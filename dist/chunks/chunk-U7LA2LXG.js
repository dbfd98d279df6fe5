'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{configAt:()=>configAt,openProject:()=>openProject});module.exports=__toCommonJS(stdin_exports);var import_chunk_PA2AS4GG=require("./chunk-PA2AS4GG.js"),import_chunk_YPCDVPR4=require("./chunk-YPCDVPR4.js"),
import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_GC27W35B=require("./chunk-GC27W35B.js"),import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),
import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),
import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),MAX_PAIRS=1e4,SHORTLIST=20,MAX_PATHS=1e3,wordsOf=path=>path.toLowerCase().
split(/[/._-]/);function likeliest(paths){let candidates=paths.map(path=>({path,words:new Set(wordsOf(path))})),counts=new Map;for(let{words}of candidates)for(let word of words)counts.set(word,(counts.
get(word)??0)+1);return path=>{let wanted=wordsOf(path),scoreOf=words=>wanted.reduce((sum,word)=>sum+(words.has(word)?Math.log(1+paths.length/(counts.get(word)??1)):0),-words.size/100);return candidates.
map(candidate=>({path:candidate.path,score:scoreOf(candidate.words)})).sort((a,b)=>b.score-a.score).slice(0,SHORTLIST).map(candidate=>candidate.path)}}function renameShortlist(wanted,removed,added){if(removed.
length*added.length<=MAX_PAIRS||wanted.length>SHORTLIST)return;let alike=[added,removed].flatMap(side=>wanted.flatMap(likeliest(side.map(({path})=>path)))),named=new Set([...wanted,...alike]),all=[...removed,
...added],blobs=new Set(all.filter(({path})=>named.has(path)).map(({blob})=>blob)),shortlist=all.filter(({blob})=>blobs.has(blob)).map(({path})=>path);return shortlist.length>MAX_PATHS||!(0,import_chunk_ZVYELJL7.fitsCommandLine)(
shortlist)?void 0:shortlist}var MAX_COMMITS=5e3,STRETCH=1/4,MAX_PATHSPECS=100,EMPTY_BLOB=/^(?:e69de29bb2d1d643|473a0f4c3be8a936)/,CLOSE_RENAME=/^R(?:09\d|100)$/,UNCOMMITTED="uncommitted",OFFLINE={GIT_NO_LAZY_FETCH:"\
1",GIT_ALLOW_PROTOCOL:"none"};function parseSteps(output){let rows=(0,import_chunk_ZVYELJL7.fields)(output),steps=[],commit=UNCOMMITTED;for(let index=0;index<rows.length;index++){let row=rows[index]??
"";if(!row.startsWith(":"))commit=row;else{let[,,before="",after="",status=""]=row.split(" "),blob=status==="A"?after:before,path=rows[++index]??"",renamedTo=status.startsWith("R")?rows[++index]:void 0;
steps.push({commit,status,blob,path,renamedTo:EMPTY_BLOB.test(blob)?void 0:renamedTo})}}return steps}function parseRemoved(output){let rows=(0,import_chunk_ZVYELJL7.fields)(output),paths=[],removed=new Map(
[[UNCOMMITTED,paths]]);for(let index=0;index<rows.length;index++)rows[index]==="D"?paths.push(rows[++index]??""):(paths=[],removed.set(rows[index]??"",paths));return removed}function cut(commits){let stretches=[];
for(let start=0;start<commits.length-1;){let end=start+Math.max(1,Math.floor(start*STRETCH));stretches.push(commits.slice(start,end+1)),start=end}return stretches}var commitOf=pair=>pair.slice(0,pair.
indexOf(" ")),pairsOf=commits=>commits.slice(1).map((parent,at)=>`${commits[at]} ${parent}`);function gitHistory(root,isStaged){let run=(args,input)=>(0,import_chunk_ZVYELJL7.gitOrUndefined)(root,args,
{input,env:OFFLINE}),RAW=["--raw","-z","--no-abbrev","--diff-filter=DR"],diffUncommitted=async(...options)=>run(["diff-index",...RAW,...options,...await isStaged?["--cached"]:[],"HEAD","--"]),diffPairs=async(pairs,options)=>pairs.
length===0?"":run(["diff-tree","--stdin","-r",...RAW,...options],`${pairs.join(`
`)}
`);async function survey(){let names=["--no-renames","--name-status"],uncommitted=diffUncommitted(...names),line=await run(["rev-list","--first-parent",`--max-count=${MAX_COMMITS}`,"HEAD","--"]),stretches2=cut(
line?.split(`
`)??[]),ends=stretches2.map(commits=>`${commits[0]} ${commits.at(-1)}`),committed=await diffPairs(ends,names),removed=parseRemoved(`${await uncommitted??""}${committed??""}`);return[[UNCOMMITTED],...stretches2].
map(commits=>({commits,removed:removed.get(commits[0]??"")??[]}))}async function withRenames(diff){return parseSteps(await diff("-M")??await diff("-M100%")??"")}let renamesIn=(pairs,paths=[])=>withRenames(
renames=>diffPairs(pairs,[renames,"--",...paths]));async function stepsOf(pairs,isWanted){let changes=parseSteps(await diffPairs(pairs,["--no-renames","--diff-filter=A"])??""),followed=new Map;for(let[
commit,steps]of(0,import_chunk_YGD6RBHB.groupedBy)(changes,step=>step.commit)){let removed=steps.filter(({status})=>status==="D"),added=steps.filter(({status})=>status==="A"),wanted=removed.map(({path})=>path).
filter(isWanted),shortlist=renameShortlist(wanted,removed,added),found=shortlist&&await renamesIn(pairs.filter(pair=>commitOf(pair)===commit),shortlist);found&&wanted.every(path=>found.some(step=>step.
path===path&&CLOSE_RENAME.test(step.status)))&&followed.set(commit,found)}let rest=await renamesIn(pairs.filter(pair=>!followed.has(commitOf(pair)))),byCommit=(0,import_chunk_YGD6RBHB.groupedBy)([...rest,
...[...followed.values()].flat()],step=>step.commit);return pairs.flatMap(pair=>byCommit.get(commitOf(pair))??[])}async function removals(paths){let wanted=new Set(paths),isWanted=path=>(0,import_chunk_AWNINXIZ.ancestry)(
path).some(prefix=>wanted.has(prefix)),opened=(await stretches()).filter(({removed})=>removed.some(isWanted)),pairs=opened.flatMap(({commits:commits2})=>pairsOf(commits2)),pathspecs=wanted.size>MAX_PATHSPECS||
!(0,import_chunk_ZVYELJL7.fitsCommandLine)(paths)?[]:[...wanted],deletions=parseSteps(await diffPairs(pairs,["--no-renames","--",...pathspecs])??""),commits=new Set(deletions.filter(({path})=>isWanted(
path)).map(({commit})=>commit)),removing=pairs.filter(pair=>commits.has(commitOf(pair)));return[...opened[0]?.commits[0]===UNCOMMITTED?await withRenames(diffUncommitted):[],...await stepsOf(removing,isWanted)].
filter(({path})=>isWanted(path)).map(({path,renamedTo,commit})=>commit===UNCOMMITTED?{path,renamedTo}:{path,renamedTo,commit})}async function saidAt(questions){let commits=new Set(questions.map(({commit})=>commit)),
files=new Set(questions.flatMap(({paths})=>paths));if(commits.size+files.size>4*MAX_PATHSPECS||!(0,import_chunk_ZVYELJL7.fitsCommandLine)([...commits,...files]))return[];let texts=new Set(questions.map(
({text})=>text)),output=await run(["grep","-z","-F","--no-color","--no-line-number","--no-column","-f","-",...commits,"--",...files],[...texts].join(`
`))??"",said=new Map;for(let row of output.split(`
`)){let[file="",line=""]=row.split("\0");said.set(file,`${said.get(file)??""}
${line}`)}return questions.map(({commit,paths,text})=>paths.some(path=>said.get(`${commit}:${path}`)?.includes(text)))}let surveyed,stretches=()=>surveyed??=survey(),answers=new Map;return{saidAt,removedFiles:async()=>(await stretches()).
flatMap(({removed})=>removed),async removals(paths){let unasked=paths.filter(path=>!answers.has(path));if(unasked.length>0){let answer=removals(unasked);for(let path of unasked)answers.set(path,answer)}
let wanted=new Set(paths);return(await Promise.all(new Set(paths.map(path=>answers.get(path)??[])))).flat().filter(({path})=>(0,import_chunk_AWNINXIZ.ancestry)(path).some(prefix=>wanted.has(prefix)))}}}
async function openProject(path,base,meanwhile){if(!import_node_fs.default.existsSync(path))throw new import_chunk_NVEYS3IQ.UserError(`${path} does not exist. Name a project's folder, or a document in\
 it.`);let target=import_node_fs.default.realpathSync.native(path),folder=import_node_fs.default.statSync(target).isDirectory()?target:(0,import_node_path.dirname)(target),repository=await(0,import_chunk_GC27W35B.repositoryOf)(
folder);if(repository===void 0){if(base===void 0){let snapshot=(0,import_chunk_OGATKI3N.folderSnapshot)(folder),config2=await(0,import_chunk_YPCDVPR4.configOf)(snapshot);return{root:folder,within:(0,import_chunk_OGATKI3N.relativePath)(
folder,target),snapshot,history:import_chunk_3H6YDXU5.NO_HISTORY,config:config2}}throw new import_chunk_NVEYS3IQ.UserError(`--base needs a git repository, and ${path} is not a live part of one. Leave \
--base out to check all of it.`)}let listing=(0,import_chunk_PA2AS4GG.workingTree)(repository,import_chunk_CLGAVDUN.PERSONAL_DOCUMENTS),history=gitHistory(repository,listing.then(({isStaged})=>isStaged,
()=>!1)),[tree,commit]=await Promise.all([listing,base===void 0?void 0:(0,import_chunk_PA2AS4GG.mergeBase)(repository,base),meanwhile?.(history)]),change=commit===void 0?void 0:await(0,import_chunk_PA2AS4GG.changeSince)(
tree,commit),config=await(0,import_chunk_YPCDVPR4.configOf)((0,import_chunk_PA2AS4GG.withSparseFiles)(tree));return{root:repository,within:(0,import_chunk_OGATKI3N.relativePath)(repository,target),snapshot:tree,
change,history,config}}async function configAt(root){return import_node_fs.default.existsSync((0,import_node_path.join)(root,import_chunk_HAONOCFU.CONFIG_PATH))||await(0,import_chunk_ZVYELJL7.gitOrUndefined)(
root,["ls-files","--",import_chunk_HAONOCFU.CONFIG_PATH]).catch(()=>"")?(await openProject(root)).config:import_chunk_HAONOCFU.DEFAULT_CONFIG}0&&(module.exports={configAt,openProject});
