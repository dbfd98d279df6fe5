'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{enqueue:()=>enqueue});module.exports=__toCommonJS(stdin_exports);var import_chunk_BETKVODH=require("./chunk-BETKVODH.js"),import_chunk_XKE7FTOW=require("./chunk-XKE7FTOW.js"),
import_chunk_7MT4AK7N=require("./chunk-7MT4AK7N.js"),import_chunk_N7PCH4OF=require("./chunk-N7PCH4OF.js"),import_chunk_4Z7D3W2Q=require("./chunk-4Z7D3W2Q.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),
import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js");async function propose(root,snapshot,findings,source){let proposedAt=new Date().toISOString(),
isHook=source.kind==="hook",origin=isHook?{...source,after:(0,import_chunk_4Z7D3W2Q.textHash)(await(0,import_chunk_H32WYJ73.readText)(snapshot,source.path))}:source,seenOn=isHook?void 0:await(0,import_chunk_BETKVODH.currentBranch)(
root);return Promise.all(findings.map(async({id,diff:_,...finding})=>{let site=finding.fix&&(0,import_chunk_4Z7D3W2Q.siteOf)(await(0,import_chunk_H32WYJ73.readText)(snapshot,finding.fix.path)??"",finding.
fix);return{id,status:"pending",finding,origin,proposedAt,seenOn,site}}))}async function enqueue(root,snapshot,findings,origin){let faults=findings.filter(({severity})=>severity!=="info");if(faults.length===
0)return[];let proposals=await propose(root,snapshot,faults,origin),documents=await snapshot.read(faults.flatMap(({fix})=>fix?.path??[])),placeOf=proposal=>(0,import_chunk_4Z7D3W2Q.locateFix)(documents.
get(proposal.finding.fix?.path??"")?.text??"",proposal);return(0,import_chunk_XKE7FTOW.withQueueLock)(root,async()=>{let files=(0,import_chunk_N7PCH4OF.localRecords)(root).entries,{records}=await(0,import_chunk_BETKVODH.loadEntries)(
root),queued=new Map(records.map(proposal=>[proposal.id,proposal])),isWaiting=({id,finding})=>records.some(old=>{let place=(0,import_chunk_Q5FOSQKY.isOpen)(old)&&old.id!==id&&old.id.startsWith((0,import_chunk_7MT4AK7N.fingerprint)(
finding))&&placeOf(old);return place&&finding.fix&&(0,import_chunk_KV3F76RA.editsOverlap)(place,finding.fix)}),taken=new Set(proposals.map(({id})=>id)),renumbered=proposal=>{let numbered=n2=>`${(0,import_chunk_7MT4AK7N.fingerprint)(
proposal.finding)}-${n2}`,n=2;for(;taken.has(numbered(n))||files.has((0,import_chunk_4Z7D3W2Q.proposalPath)(numbered(n)));)n++;return taken.add(numbered(n)),{...proposal,id:numbered(n)}},fresh=proposals.
flatMap(proposal=>{if(isWaiting(proposal))return[];let old=queued.get(proposal.id);if(!old)return files.has((0,import_chunk_4Z7D3W2Q.proposalPath)(proposal.id))?[]:[proposal];if(old.status==="rejected")
return[];if(!(0,import_chunk_Q5FOSQKY.isOpen)(old))return[proposal];let{fix,rule}=proposal.finding;if(!fix)return[];let place=placeOf(old);return place?rule==="contradiction"||(0,import_chunk_KV3F76RA.editsOverlap)(
place,fix)?[]:[renumbered(proposal)]:[{...proposal,proposedAt:old.proposedAt}]}),fileOf=proposal=>{let[path,text]=(0,import_chunk_4Z7D3W2Q.proposalFile)(proposal),edited=queued.has(proposal.id)&&(0,import_chunk_4Z7D3W2Q.editedBody)(
(0,import_chunk_BETKVODH.entryText)(root,proposal.id));return[path,edited?`${text}
## Your earlier version

${edited}
`:text]};return(0,import_chunk_N7PCH4OF.writeRecords)(root,new Map(fresh.map(fileOf))),fresh})}0&&(module.exports={enqueue});
