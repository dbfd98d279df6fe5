'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{enqueue:()=>enqueue});module.exports=__toCommonJS(stdin_exports);var import_proposals_disk_lock_shared=require("./proposals-disk-lock.shared.js"),import_proposals_disk_records_shared=require("./proposals-disk-records.shared.js"),
import_proposals_event_shared=require("./proposals-event.shared.js"),import_proposals_proposal_shared=require("./proposals-proposal.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js");
async function propose(root,snapshot,findings,source){const proposedAt=new Date().toISOString(),isHook=source.kind==="hook",origin=isHook?{...source,after:(0,import_proposals_event_shared.textHash)(await(0,import_cli_check_print_shared.readText)(
snapshot,source.path))}:source,seenOn=isHook?void 0:await(0,import_proposals_disk_lock_shared.currentBranch)(root);return Promise.all(findings.map(async({id,diff:_,...finding})=>{const site=finding.fix&&
(0,import_proposals_event_shared.siteOf)(await(0,import_cli_check_print_shared.readText)(snapshot,finding.fix.path)??"",finding.fix);return{id,status:"pending",finding,origin,proposedAt,seenOn,site}}))}
async function enqueue(root,snapshot,findings,origin){const faults=findings.filter(({severity})=>severity!=="info");if(faults.length===0)return[];const proposals=await propose(root,snapshot,faults,origin),
documents=await snapshot.read(faults.flatMap(({fix})=>fix?.path??[])),placeOf=proposal=>(0,import_proposals_event_shared.locateFix)(documents.get(proposal.finding.fix?.path??"")?.text??"",proposal);return(0,import_proposals_disk_lock_shared.withQueueLock)(
root,async()=>{const files=(0,import_proposals_disk_records_shared.localRecords)(root).entries,{records}=await(0,import_proposals_disk_lock_shared.loadEntries)(root),queued=new Map(records.map(proposal=>[
proposal.id,proposal])),isWaiting=({id,finding})=>records.some(old=>{const place=(0,import_proposals_proposal_shared.isOpen)(old)&&old.id!==id&&old.id.startsWith((0,import_cli_check_print_shared.fingerprint)(
finding))&&placeOf(old);return place&&finding.fix&&(0,import_cli_check_print_shared.editsOverlap)(place,finding.fix)}),taken=new Set(proposals.map(({id})=>id)),renumbered=proposal=>{const numbered=n2=>`${(0,import_cli_check_print_shared.fingerprint)(
proposal.finding)}-${n2}`;let n=2;for(;taken.has(numbered(n))||files.has((0,import_proposals_event_shared.proposalPath)(numbered(n)));)n++;return taken.add(numbered(n)),{...proposal,id:numbered(n)}},fresh=proposals.
flatMap(proposal=>{if(isWaiting(proposal))return[];const old=queued.get(proposal.id);if(!old)return files.has((0,import_proposals_event_shared.proposalPath)(proposal.id))?[]:[proposal];if(old.status===
"rejected")return[];if(!(0,import_proposals_proposal_shared.isOpen)(old))return[proposal];const{fix,rule}=proposal.finding;if(!fix)return[];const place=placeOf(old);return place?(0,import_cli_check_print_shared.isByModel)(
{rule})||(0,import_cli_check_print_shared.editsOverlap)(place,fix)?[]:[renumbered(proposal)]:[{...proposal,proposedAt:old.proposedAt}]}),fileOf=proposal=>{const[path,text]=(0,import_proposals_event_shared.proposalFile)(
proposal),edited=queued.has(proposal.id)&&(0,import_proposals_event_shared.editedBody)((0,import_proposals_disk_lock_shared.entryText)(root,proposal.id));return[path,edited?`${text}
## Your earlier version

${edited}
`:text]};return(0,import_proposals_disk_records_shared.writeRecords)(root,new Map(fresh.map(fileOf))),fresh})}0&&(module.exports={enqueue});
