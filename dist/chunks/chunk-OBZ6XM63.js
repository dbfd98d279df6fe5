'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{openProject:()=>openProject});module.exports=__toCommonJS(stdin_exports);var import_chunk_6ZYCZEST=require("./chunk-6ZYCZEST.js"),import_chunk_JKODH7IO=require("./chunk-JKODH7IO.js"),
import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_HQ3EGFPI=require("./chunk-HQ3EGFPI.js"),import_chunk_ISKBX5O5=require("./chunk-ISKBX5O5.js"),import_chunk_76OKFAYB=require("./chunk-76OKFAYB.js"),
import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_TJ2PZEDM=require("./chunk-TJ2PZEDM.js"),
import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),wordsOf=path=>path.
toLowerCase().split(/[/._-]/);function likeliest(paths){let candidates=paths.map(path=>({path,words:new Set(wordsOf(path))})),counts=new Map;for(let{words}of candidates)for(let word of words)counts.set(
word,(counts.get(word)??0)+1);return path=>{let wanted=wordsOf(path),scoreOf=words=>wanted.reduce((sum,word)=>sum+(words.has(word)?Math.log(1+paths.length/(counts.get(word)??1)):0),-words.size/100);return candidates.
map(candidate=>({path:candidate.path,score:scoreOf(candidate.words)})).sort((a,b)=>b.score-a.score).slice(0,20).map(candidate=>candidate.path)}}function renameShortlist(wanted,removed,added){if(removed.
length*added.length<=1e4||wanted.length>20)return;let alike=[added,removed].flatMap(side=>wanted.flatMap(likeliest(side.map(({path})=>path)))),named=new Set([...wanted,...alike]),all=[...removed,...added],
blobs=new Set(all.filter(({path})=>named.has(path)).map(({blob})=>blob)),shortlist=all.filter(({blob})=>blobs.has(blob)).map(({path})=>path);return shortlist.length>1e3?void 0:shortlist}var MAX_COMMITS=5e3,
STRETCH=1/4,MAX_PATHSPECS=100,EMPTY_BLOB=/^(?:e69de29bb2d1d643|473a0f4c3be8a936)/,CLOSE_RENAME=/^R(?:09\d|100)$/,UNCOMMITTED="uncommitted",OFFLINE={GIT_NO_LAZY_FETCH:"1",GIT_ALLOW_PROTOCOL:"none"};function parseSteps(output){
let rows=(0,import_chunk_76OKFAYB.fields)(output),steps=[],commit=UNCOMMITTED;for(let index=0;index<rows.length;index++){let row=rows[index]??"";if(!row.startsWith(":"))commit=row;else{let[,,before="",
after="",status=""]=row.split(" "),blob=status==="A"?after:before,path=rows[++index]??"",renamedTo=status.startsWith("R")?rows[++index]:void 0;steps.push({commit,status,blob,path,renamedTo:EMPTY_BLOB.
test(blob)?void 0:renamedTo})}}return steps}function parseRemoved(output){let rows=(0,import_chunk_76OKFAYB.fields)(output),paths=[],removed=new Map([[UNCOMMITTED,paths]]);for(let index=0;index<rows.length;index++)
rows[index]==="D"?paths.push(rows[++index]??""):(paths=[],removed.set(rows[index]??"",paths));return removed}function cut(commits){let stretches=[];for(let start=0;start<commits.length-1;){let end=start+
Math.max(1,Math.floor(start*STRETCH));stretches.push(commits.slice(start,end+1)),start=end}return stretches}var commitOf=pair=>pair.slice(0,pair.indexOf(" ")),pairsOf=commits=>commits.slice(1).map((parent,at)=>`${commits[at]}\
 ${parent}`);function gitHistory(root,isStaged){let run=(args,input)=>(0,import_chunk_76OKFAYB.gitOrUndefined)(root,args,{input,env:OFFLINE}),RAW=["--raw","-z","--no-abbrev","--diff-filter=DR"],diffUncommitted=async(...options)=>run(
["diff-index",...RAW,...options,...await isStaged?["--cached"]:[],"HEAD","--"]),diffPairs=async(pairs,options)=>pairs.length===0?"":run(["diff-tree","--stdin","-r",...RAW,...options],`${pairs.join(`
`)}
`);async function survey(){let names=["--no-renames","--name-status"],uncommitted=diffUncommitted(...names),line=await run(["rev-list","--first-parent",`--max-count=${MAX_COMMITS}`,"HEAD","--"]),stretches2=cut(
line?.split(`
`)??[]),ends=stretches2.map(commits=>`${commits[0]} ${commits.at(-1)}`),committed=await diffPairs(ends,names),removed=parseRemoved(`${await uncommitted??""}${committed??""}`);return[[UNCOMMITTED],...stretches2].
map(commits=>({commits,removed:removed.get(commits[0]??"")??[]}))}async function withRenames(diff){return parseSteps(await diff("-M")??await diff("-M100%")??"")}let renamesIn=(pairs,paths=[])=>withRenames(
renames=>diffPairs(pairs,[renames,"--",...paths]));async function stepsOf(pairs,isWanted){let changes=parseSteps(await diffPairs(pairs,["--no-renames","--diff-filter=A"])??""),followed=new Map;for(let[
commit,steps]of(0,import_chunk_YGD6RBHB.groupedBy)(changes,step=>step.commit)){let removed=steps.filter(({status})=>status==="D"),added=steps.filter(({status})=>status==="A"),wanted=removed.map(({path})=>path).
filter(isWanted),shortlist=renameShortlist(wanted,removed,added),found=shortlist&&await renamesIn(pairs.filter(pair=>commitOf(pair)===commit),shortlist);found&&wanted.every(path=>found.some(step=>step.
path===path&&CLOSE_RENAME.test(step.status)))&&followed.set(commit,found)}let rest=await renamesIn(pairs.filter(pair=>!followed.has(commitOf(pair)))),byCommit=(0,import_chunk_YGD6RBHB.groupedBy)([...rest,
...[...followed.values()].flat()],step=>step.commit);return pairs.flatMap(pair=>byCommit.get(commitOf(pair))??[])}async function removals(paths){let wanted=new Set(paths),isWanted=path=>(0,import_chunk_TJ2PZEDM.ancestry)(
path).some(prefix=>wanted.has(prefix)),opened=(await stretches()).filter(({removed})=>removed.some(isWanted)),pairs=opened.flatMap(({commits:commits2})=>pairsOf(commits2)),pathspecs=wanted.size>MAX_PATHSPECS?
[]:[...wanted],deletions=parseSteps(await diffPairs(pairs,["--no-renames","--",...pathspecs])??""),commits=new Set(deletions.filter(({path})=>isWanted(path)).map(({commit})=>commit)),removing=pairs.filter(
pair=>commits.has(commitOf(pair)));return[...opened[0]?.commits[0]===UNCOMMITTED?await withRenames(diffUncommitted):[],...await stepsOf(removing,isWanted)].filter(({path})=>isWanted(path)).map(({path,
renamedTo,commit})=>commit===UNCOMMITTED?{path,renamedTo}:{path,renamedTo,commit})}async function saidAt(questions){let commits=new Set(questions.map(({commit})=>commit)),files=new Set(questions.flatMap(
({paths})=>paths));if(commits.size+files.size>4*MAX_PATHSPECS)return[];let texts=new Set(questions.map(({text})=>text)),output=await run(["grep","-z","-F","--no-color","--no-line-number","--no-column",
"-f","-",...commits,"--",...files],[...texts].join(`
`))??"",said=new Map;for(let row of output.split(`
`)){let[file="",line=""]=row.split("\0");said.set(file,`${said.get(file)??""}
${line}`)}return questions.map(({commit,paths,text})=>paths.some(path=>said.get(`${commit}:${path}`)?.includes(text)))}let surveyed,stretches=()=>surveyed??=survey(),answers=new Map;return{saidAt,removedFiles:async()=>(await stretches()).
flatMap(({removed})=>removed),async removals(paths){let unasked=paths.filter(path=>!answers.has(path));if(unasked.length>0){let answer=removals(unasked);for(let path of unasked)answers.set(path,answer)}
let wanted=new Set(paths);return(await Promise.all(new Set(paths.map(path=>answers.get(path)??[])))).flat().filter(({path})=>(0,import_chunk_TJ2PZEDM.ancestry)(path).some(prefix=>wanted.has(prefix)))}}}
var configFile=async snapshot=>snapshot.entries.get(import_chunk_HAONOCFU.CONFIG_PATH)==="symlink"?(await(0,import_chunk_TJ2PZEDM.loadTree)(snapshot)).real(import_chunk_HAONOCFU.CONFIG_PATH)??import_chunk_HAONOCFU.CONFIG_PATH:
import_chunk_HAONOCFU.CONFIG_PATH;async function openProject(path,base,meanwhile){if(!import_node_fs.default.existsSync(path))throw new import_chunk_NVEYS3IQ.UserError(`${path} does not exist. Name a \
project's folder, or a document in it.`);let target=import_node_fs.default.realpathSync.native(path),folder=import_node_fs.default.statSync(target).isDirectory()?target:(0,import_node_path.dirname)(target),
repository=await(0,import_chunk_ISKBX5O5.repositoryOf)(folder),opened=async(root,snapshot,history2,change)=>{let config=await(0,import_chunk_HQ3EGFPI.loadConfig)(await(0,import_chunk_H32WYJ73.readText)(
snapshot,await configFile(snapshot)));return{root,within:(0,import_chunk_OGATKI3N.relativePath)(root,target),snapshot,change,history:history2,config}};if(repository===void 0){if(base===void 0)return opened(
folder,(0,import_chunk_OGATKI3N.folderSnapshot)(folder),import_chunk_JKODH7IO.NO_HISTORY);throw new import_chunk_NVEYS3IQ.UserError(`--base needs a git repository, and ${path} is not a live part of on\
e. Leave --base out to check all of it.`)}let listing=(0,import_chunk_6ZYCZEST.workingTree)(repository,import_chunk_CLGAVDUN.PERSONAL_DOCUMENTS),history=gitHistory(repository,listing.then(({isStaged})=>isStaged,
()=>!1)),[tree,commit]=await Promise.all([listing,base===void 0?void 0:(0,import_chunk_6ZYCZEST.mergeBase)(repository,base),meanwhile?.(history)]);return opened(repository,tree,history,commit===void 0?
void 0:await(0,import_chunk_6ZYCZEST.changeSince)(tree,commit))}0&&(module.exports={openProject});
