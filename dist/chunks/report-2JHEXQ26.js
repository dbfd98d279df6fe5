'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{report:()=>report});module.exports=__toCommonJS(stdin_exports);var import_chunk_LRSF6AR4=require("./chunk-LRSF6AR4.js"),import_chunk_24ITP7BV=require("./chunk-24ITP7BV.js"),
import_chunk_EJAWYMPB=require("./chunk-EJAWYMPB.js"),import_chunk_U7LA2LXG=require("./chunk-U7LA2LXG.js"),import_chunk_PA2AS4GG=require("./chunk-PA2AS4GG.js"),import_chunk_KK426UYH=require("./chunk-KK426UYH.js"),
import_chunk_JGXJNLQ7=require("./chunk-JGXJNLQ7.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),import_chunk_YPCDVPR4=require("./chunk-YPCDVPR4.js"),import_chunk_EFU6HNW4=require("./chunk-EFU6HNW4.js"),
import_chunk_BVEDBBMA=require("./chunk-BVEDBBMA.js"),import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_L6XIIPU4=require("./chunk-L6XIIPU4.js"),
import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_DST6Z2AP=require("./chunk-DST6Z2AP.js"),import_chunk_GC27W35B=require("./chunk-GC27W35B.js"),import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),
import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),
import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_MI2I4OBD=require("./chunk-MI2I4OBD.js"),import_chunk_IRYUAMVU=require("./chunk-IRYUAMVU.js"),import_chunk_N4JAOTTZ=require("./chunk-N4JAOTTZ.js"),
import_chunk_DC74ROCM=require("./chunk-DC74ROCM.js"),import_chunk_E66YD3QK=require("./chunk-E66YD3QK.js"),import_chunk_YGW36SWL=require("./chunk-YGW36SWL.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),
import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_6FNF5XSS=require("./chunk-6FNF5XSS.js"),import_chunk_434YN4BL=require("./chunk-434YN4BL.js"),import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),
import_chunk_IPDK22AV=require("./chunk-IPDK22AV.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),OUTCOMES={applied:"\
accepted",fixed:"fixed",rejected:"rejected"},proposalTrace=proposal=>({id:proposal.id,proposed:Date.parse(proposal.proposedAt),decided:(0,import_chunk_Q5FOSQKY.isOpen)(proposal)||!proposal.decidedAt?1/0:
Date.parse(proposal.decidedAt),outcome:OUTCOMES[proposal.status],open:(0,import_chunk_Q5FOSQKY.isOpen)(proposal)?proposal:void 0}),eventTrace=({id,proposedAt,confirmedAt,outcome})=>({id,proposed:Date.
parse(proposedAt),decided:Date.parse(confirmedAt),outcome});function tally(proposals,events){let traces=[...events.map(eventTrace),...proposals.map(proposalTrace)].filter(({outcome,open})=>outcome??open).
sort((a,b)=>a.proposed-b.proposed),latest=new Map,merged=[];for(let trace of traces){let earlier=latest.get(trace.id);earlier&&trace.proposed<=Math.max(earlier.proposed,earlier.decided)?(earlier.outcome??=
trace.outcome,earlier.decided=Math.min(earlier.decided,trace.decided)):(latest.set(trace.id,trace),merged.push(trace))}let pending=merged.flatMap(({outcome,open})=>outcome||!open?[]:[open]),count=wanted=>merged.
filter(({outcome})=>outcome===wanted).length,decided={accepted:count("accepted"),fixed:count("fixed"),rejected:count("rejected")};return{counts:{caught:merged.length,pending:pending.length,...decided},
pending}}function tallyRepairs(entries){let count=wanted=>entries.filter(({status})=>status===wanted).length,[pending,accepted,rejected]=[entries.filter(import_chunk_Q5FOSQKY.isOpen).length,count("app\
lied"),count("rejected")];return{caught:pending+accepted+rejected,pending,accepted,fixed:0,rejected}}function sumOf(all){let sum={caught:0,pending:0,accepted:0,fixed:0,rejected:0};for(let counts of all)
for(let key of Object.keys(sum))sum[key]+=counts[key];return sum}function messageOf(error){if(error instanceof import_chunk_NVEYS3IQ.UserError||error instanceof Error&&"syscall"in error)return error.message;
throw error}async function rootOf(dir){if(import_node_fs.default.statSync(dir,{throwIfNoEntry:!1})?.isDirectory())return(0,import_chunk_24ITP7BV.queueRoot)(dir);throw new import_chunk_NVEYS3IQ.UserError(
"No such folder. Name a project's folder.")}var wantsLedger=async root=>(await(0,import_chunk_U7LA2LXG.configAt)(root)).ledger,secondsSince=time=>Math.max(0,Math.floor((Date.now()-Date.parse(time))/1e3));
function pendingEntry(project,{id,status,finding,origin,proposedAt}){let{severity:verdict,rule,path,line,message}=finding,pull=origin.kind==="pull"?origin.pull:void 0;return{project,id,status,verdict,
rule,path,line,message,pull,proposedAt,ageSeconds:secondsSince(proposedAt)}}function pendingRepair(project,{id,status,repairs,proposedAt}){let message=repairs.map(({summary})=>`${summary}.`).join(" "),
about={verdict:"repair",rule:"audit",path:repairs[0].target,line:1,message};return{project,id,status,...about,proposedAt,ageSeconds:secondsSince(proposedAt)}}async function addProject(report2,name,root){
let problem=message=>{report2.problems.some(said=>said.project===name&&said.message===message)||report2.problems.push({project:name,message})},recordsOf=(home,{records,damaged})=>{for(let message of damaged)
problem(message.startsWith(home)?message:home+message);return records},queue=await(0,import_chunk_24ITP7BV.readQueue)(root).catch(error=>(problem(messageOf(error)),(0,import_chunk_EFU6HNW4.loadProposals)(
(0,import_chunk_KK426UYH.localRecords)(root)))),proposals=recordsOf(".claude/",queue),events=recordsOf(".claude/",await(0,import_chunk_EFU6HNW4.loadEvents)((0,import_chunk_KK426UYH.localRecords)(root))),
ledger=(0,import_chunk_GC27W35B.hasGit)(root)?await(0,import_chunk_KK426UYH.fetchedLedger)(root):void 0;ledger&&(proposals.push(...recordsOf(`${import_chunk_EFU6HNW4.LEDGER_BRANCH}:`,await(0,import_chunk_EFU6HNW4.loadProposals)(
ledger))),events.push(...recordsOf(`${import_chunk_EFU6HNW4.LEDGER_BRANCH}:`,await(0,import_chunk_EFU6HNW4.loadEvents)(ledger))));let isUnfetched=!ledger&&await wantsLedger(root).catch(error=>problem(
messageOf(error))),{counts,pending}=tally(proposals,events),repairs=recordsOf(".claude/",await(0,import_chunk_24ITP7BV.readRepairs)(root));report2.projects.push({name,root,hasRecords:ledger!==void 0||
import_node_fs.default.existsSync((0,import_node_path.join)(root,".claude","drift")),ledger:ledger?"fetched":isUnfetched?"unfetched":"off",counts:sumOf([counts,tallyRepairs(repairs)]),undiagnosed:(0,import_chunk_EJAWYMPB.captureBacklog)(
root)}),report2.pending.push(...pending.map(proposal=>pendingEntry(name,proposal))),report2.pending.push(...repairs.filter(import_chunk_Q5FOSQKY.isOpen).map(entry=>pendingRepair(name,entry)))}function nameAmong(root,others){
let namesakes=others.filter(other=>other!==root&&(0,import_node_path.basename)(other)===(0,import_node_path.basename)(root));return namesakes.length===0?(0,import_node_path.basename)(root)||root:(0,import_node_path.join)(
nameAmong((0,import_node_path.dirname)(root),namesakes.map(import_node_path.dirname)),(0,import_node_path.basename)(root))}async function gather(dirs){let report2={counts:sumOf([]),pending:[],projects:[],
problems:[]},failed=project=>error=>{report2.problems.push({project,message:messageOf(error)})},roots=new Set;for(let dir of dirs)await rootOf(dir).then(root=>roots.add(root),failed(dir));for(let root of roots){
let name=nameAmong(root,[...roots]);await addProject(report2,name,root).catch(failed(name))}return report2.pending.sort((a,b)=>Date.parse(a.proposedAt)-Date.parse(b.proposedAt)),{...report2,counts:sumOf(
report2.projects.map(({counts})=>counts))}}var MAX_LISTED=20,COLUMNS=[["caught","caught"],["accepted","accepted"],["fixed","fixed another way"],["rejected","rejected"],["pending","pending"]],isFleet=({
projects,problems})=>new Set([...projects.map(({name})=>name),...problems.map(({project})=>project)]).size>1;function age(seconds){let hours=seconds/3600;return hours>=24?(0,import_chunk_53FQUCOZ.plural)(
Math.floor(hours/24),"day"):hours>=1?(0,import_chunk_53FQUCOZ.plural)(Math.floor(hours),"hour"):`${Math.floor(seconds/60)} min`}var remarksOn=({status,pull})=>[...pull===void 0?[]:[`pull request ${pull}`],
...status==="approved"?["approved, not applied"]:[]];function gapsIn(report2){return[...report2.projects.flatMap(({name:project,hasRecords,ledger,undiagnosed:{waiting,failure}})=>[waiting>0&&`${(0,import_chunk_53FQUCOZ.plural)(
waiting,"edit")} not diagnosed yet${failure?`: ${failure}`:"."}`,ledger==="unfetched"&&`The ledger is on, but ${import_chunk_EFU6HNW4.LEDGER_BRANCH} is not here. Run \`git fetch\`, unless nothing was re\
corded yet.`,!hasRecords&&ledger==="off"&&"No records here. Run `driftmend init` to start keeping them."].flatMap(message=>message?[{project,message}]:[])),...report2.problems]}function headline(report2){
let[oldest]=report2.pending;return oldest?`${(0,import_chunk_53FQUCOZ.plural)(report2.pending.length,"proposal")} pending${report2.pending.length>1?", oldest first":""}:`:gapsIn(report2).length>0?"Not\
hing known to be pending, but:":"Nothing pending."}var unlisted=({pending})=>pending.length>MAX_LISTED?`And ${pending.length-MAX_LISTED} more: \`--format json\` has them all.`:void 0,countsLine=({counts})=>`${counts.
caught} caught: ${COLUMNS.slice(1).map(([key,label])=>`${counts[key]} ${label}`).join(", ")}.`,countsTable=({projects,counts:total})=>[["project",...COLUMNS.map(([,label])=>label)],...[...projects,{name:"\
total",counts:total,hasRecords:!0}].map(({name,counts,hasRecords})=>[name,...COLUMNS.map(([key])=>hasRecords?String(counts[key]):"-")])];function entryItem(entry,inFleet){let{project,id,verdict,path,line,
message,ageSeconds}=entry,place=`${inFleet?`${(0,import_chunk_56ZOEMFZ.inlineCode)(project)} `:""}${(0,import_chunk_56ZOEMFZ.inlineCode)(`${path}:${line}`)}`,remarks=[(0,import_chunk_56ZOEMFZ.inlineCode)(
id),...remarksOn(entry)].join(", ");return`- **${age(ageSeconds)}**, ${verdict}, ${place} (${remarks}): ${(0,import_chunk_56ZOEMFZ.prose)((0,import_chunk_56ZOEMFZ.clip)(message,300))}`}function tableMarkdown([
header=[],...rows]){let escaped=rows.map(([name="",...figures])=>[(0,import_chunk_56ZOEMFZ.prose)(name.replaceAll("`","'")),...figures]),rule=header.map((_,column)=>column?"---:":"---");return[header,
rule,...escaped].map(cells=>`| ${cells.join(" | ")} |`).join(`
`)}function reportMarkdown(report2){let inFleet=isFleet(report2),gaps=gapsIn(report2).map(({project,message})=>`> - ${(0,import_chunk_56ZOEMFZ.inlineCode)(project)}: ${(0,import_chunk_56ZOEMFZ.prose)(
message)}`);return(0,import_chunk_LRSF6AR4.printable)((0,import_chunk_56ZOEMFZ.paragraphs)("## Driftmend report",headline(report2),report2.pending.slice(0,MAX_LISTED).map(entry=>entryItem(entry,inFleet)).
join(`
`),unlisted(report2),gaps.join(`
`),report2.projects.some(({hasRecords})=>hasRecords)&&(inFleet?tableMarkdown(countsTable(report2)):countsLine(report2))))}var plain=text=>(0,import_chunk_LRSF6AR4.printable)((0,import_chunk_56ZOEMFZ.oneLine)(
text));function entryText(entry,inFleet){let{project,id,verdict,path,line,message,ageSeconds}=entry,head=[age(ageSeconds).padStart(9),(verdict==="hard"?import_chunk_LRSF6AR4.colors.red:import_chunk_LRSF6AR4.colors.
yellow)(verdict),...inFleet?[plain(project)]:[],import_chunk_LRSF6AR4.colors.bold(plain(`${path}:${line}`)),import_chunk_LRSF6AR4.colors.dim([id,...remarksOn(entry)].join(", "))],margin=" ".repeat(11),
width=Math.max(40,(process.stdout.columns||160)-margin.length);return`${head.join("  ")}
${margin}${plain((0,import_chunk_56ZOEMFZ.clip)(message,width))}`}function tableText(table){let rows=table.map(row=>row.map(plain)),width=column=>Math.max(...rows.map(row=>row[column]?.length??0));return rows.
map(row=>row.map((cell,column)=>column?cell.padStart(width(column)):cell.padEnd(width(0))).join("  ")).map((line,index)=>index===0?import_chunk_LRSF6AR4.colors.dim(line):line).join(`
`)}function reportText(report2){let inFleet=isFleet(report2),isNamed=inFleet||report2.projects.length===0;return(0,import_chunk_56ZOEMFZ.paragraphs)(import_chunk_LRSF6AR4.colors.bold(headline(report2)),
report2.pending.slice(0,MAX_LISTED).map(entry=>entryText(entry,inFleet)).join(`
`),unlisted(report2),gapsIn(report2).map(({project,message})=>import_chunk_LRSF6AR4.colors.yellow(plain(isNamed?`${project}: ${message}`:message))).join(`
`),report2.projects.some(({hasRecords})=>hasRecords)&&(inFleet?tableText(countsTable(report2)):countsLine(report2)),report2.pending.some(({pull})=>pull===void 0)&&import_chunk_LRSF6AR4.colors.dim("Dec\
ide with `driftmend queue`."))}async function report(dirs,{format}){let gathered=await gather(dirs.length>0?dirs:["."]);return format==="json"?(0,import_chunk_LRSF6AR4.printJson)(gathered):console.log(
format==="text"?reportText(gathered):(0,import_chunk_LRSF6AR4.printable)(reportMarkdown(gathered))),gathered.problems.length>0?2:0}0&&(module.exports={report});
