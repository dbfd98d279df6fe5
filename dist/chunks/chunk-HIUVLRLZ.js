import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{currentBranch,entryText,loadEntries,withQueueLock}from"./chunk-6WUP26VR.js";import{localRecords,writeRecords}from"./chunk-YPTAONEZ.js";import{editedBody,locateFix,proposalFile,proposalPath,
siteOf,textHash}from"./chunk-AJPYP5RC.js";import{fingerprint}from"./chunk-RGGYEGBU.js";import{isOpen}from"./chunk-K3FTGVWH.js";import{readText}from"./chunk-3ALWMTFS.js";async function propose(root,snapshot,findings,source){let proposedAt=new Date().toISOString(),isHook=source.kind==="hook",origin=isHook?{...source,after:textHash(await readText(snapshot,source.path))}:
source,seenOn=isHook?void 0:await currentBranch(root);return Promise.all(findings.map(async({id,diff:_,...finding})=>{let site=finding.fix&&siteOf(await readText(snapshot,finding.fix.path)??"",finding.
fix);return{id,status:"pending",finding,origin,proposedAt,seenOn,site}}))}async function enqueue(root,snapshot,findings,origin){let faults=findings.filter(({severity})=>severity!=="info");if(faults.length===
0)return[];let proposals=await propose(root,snapshot,faults,origin),documents=await snapshot.read(faults.flatMap(({fix})=>fix?.path??[])),placeOf=proposal=>locateFix(documents.get(proposal.finding.fix?.
path??"")?.text??"",proposal)?.line;return withQueueLock(root,async()=>{let files=localRecords(root).entries,{records}=await loadEntries(root),queued=new Map(records.map(proposal=>[proposal.id,proposal])),
isWaiting=({id,finding})=>finding.fix!==void 0&&records.some(old=>isOpen(old)&&old.id!==id&&old.id.startsWith(fingerprint(finding))&&placeOf(old)===finding.fix?.line),fresh=proposals.flatMap(proposal=>{
if(isWaiting(proposal))return[];let old=queued.get(proposal.id);return old?old.status==="rejected"?[]:isOpen(old)?proposal.finding.fix!==void 0&&placeOf(old)===void 0?[{...proposal,proposedAt:old.proposedAt}]:
[]:[proposal]:files.has(proposalPath(proposal.id))?[]:[proposal]}),fileOf=proposal=>{let[path,text]=proposalFile(proposal),edited=queued.has(proposal.id)&&editedBody(entryText(root,proposal.id));return[
path,edited?`${text}
## Your earlier version

${edited}
`:text]};return writeRecords(root,new Map(fresh.map(fileOf))),fresh})}export{enqueue};
