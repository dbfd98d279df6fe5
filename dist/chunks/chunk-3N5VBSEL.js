'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{enqueue:()=>enqueue});module.exports=__toCommonJS(stdin_exports);var import_chunk_4YA5V2DF=require("./chunk-4YA5V2DF.js"),import_chunk_RMOWF6ZR=require("./chunk-RMOWF6ZR.js"),
import_chunk_7MT4AK7N=require("./chunk-7MT4AK7N.js"),import_chunk_KK426UYH=require("./chunk-KK426UYH.js"),import_chunk_EFU6HNW4=require("./chunk-EFU6HNW4.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),
import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_YGW36SWL=require("./chunk-YGW36SWL.js");async function propose(root,snapshot,findings,source){let proposedAt=new Date().toISOString(),
isHook=source.kind==="hook",origin=isHook?{...source,after:(0,import_chunk_EFU6HNW4.textHash)(await(0,import_chunk_H32WYJ73.readText)(snapshot,source.path))}:source,seenOn=isHook?void 0:await(0,import_chunk_4YA5V2DF.currentBranch)(
root);return Promise.all(findings.map(async({id,diff:_,...finding})=>{let site=finding.fix&&(0,import_chunk_EFU6HNW4.siteOf)(await(0,import_chunk_H32WYJ73.readText)(snapshot,finding.fix.path)??"",finding.
fix);return{id,status:"pending",finding,origin,proposedAt,seenOn,site}}))}async function enqueue(root,snapshot,findings,origin){let faults=findings.filter(({severity})=>severity!=="info");if(faults.length===
0)return[];let proposals=await propose(root,snapshot,faults,origin),documents=await snapshot.read(faults.flatMap(({fix})=>fix?.path??[])),placeOf=proposal=>(0,import_chunk_EFU6HNW4.locateFix)(documents.
get(proposal.finding.fix?.path??"")?.text??"",proposal);return(0,import_chunk_RMOWF6ZR.withQueueLock)(root,async()=>{let files=(0,import_chunk_KK426UYH.localRecords)(root).entries,{records}=await(0,import_chunk_4YA5V2DF.loadEntries)(
root),queued=new Map(records.map(proposal=>[proposal.id,proposal])),isWaiting=({id,finding})=>records.some(old=>{let place=(0,import_chunk_Q5FOSQKY.isOpen)(old)&&old.id!==id&&old.id.startsWith((0,import_chunk_7MT4AK7N.fingerprint)(
finding))&&placeOf(old);return place&&finding.fix&&(0,import_chunk_YGW36SWL.editsOverlap)(place,finding.fix)}),taken=new Set(proposals.map(({id})=>id)),renumbered=proposal=>{let numbered=n2=>`${(0,import_chunk_7MT4AK7N.fingerprint)(
proposal.finding)}-${n2}`,n=2;for(;taken.has(numbered(n))||files.has((0,import_chunk_EFU6HNW4.proposalPath)(numbered(n)));)n++;return taken.add(numbered(n)),{...proposal,id:numbered(n)}},fresh=proposals.
flatMap(proposal=>{if(isWaiting(proposal))return[];let old=queued.get(proposal.id);if(!old)return files.has((0,import_chunk_EFU6HNW4.proposalPath)(proposal.id))?[]:[proposal];if(old.status==="rejected")
return[];if(!(0,import_chunk_Q5FOSQKY.isOpen)(old))return[proposal];let{fix,rule}=proposal.finding;if(!fix)return[];let place=placeOf(old);return place?rule==="contradiction"||(0,import_chunk_YGW36SWL.editsOverlap)(
place,fix)?[]:[renumbered(proposal)]:[{...proposal,proposedAt:old.proposedAt}]}),fileOf=proposal=>{let[path,text]=(0,import_chunk_EFU6HNW4.proposalFile)(proposal),edited=queued.has(proposal.id)&&(0,import_chunk_EFU6HNW4.editedBody)(
(0,import_chunk_4YA5V2DF.entryText)(root,proposal.id));return[path,edited?`${text}
## Your earlier version

${edited}
`:text]};return(0,import_chunk_KK426UYH.writeRecords)(root,new Map(fresh.map(fileOf))),fresh})}0&&(module.exports={enqueue});
