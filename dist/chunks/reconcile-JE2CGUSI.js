import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{presenceTest}from"./chunk-ZBWUQNTH.js";import"./chunk-5ASGBCWI.js";import{currentBranch,entryText,healEntry,loadEntries,reviseEntry,withQueueLock}from"./chunk-6WUP26VR.js";import{
openProject}from"./chunk-MAWGCGIA.js";import"./chunk-246LWAPM.js";import"./chunk-QT6KAXWI.js";import{writeRecords}from"./chunk-YPTAONEZ.js";import{editedBody,proposalPath}from"./chunk-AJPYP5RC.js";
import"./chunk-JNLFQKY2.js";import"./chunk-F6IH36QM.js";import"./chunk-YD5ROKLJ.js";import"./chunk-7UJ6OOUS.js";import"./chunk-YVQEKRSC.js";import"./chunk-EUBAEDZL.js";
import"./chunk-TCOWO7AE.js";import"./chunk-X6G3U4QO.js";import"./chunk-RGGYEGBU.js";import"./chunk-UJPCTS7C.js";import"./chunk-FB4XIIPZ.js";import"./chunk-SWTVCJOP.js";
import{isOpen}from"./chunk-K3FTGVWH.js";import"./chunk-4DB45B5W.js";import"./chunk-3ALWMTFS.js";import"./chunk-3V6ZWUOL.js";import"./chunk-YQWW4QCA.js";import"./chunk-42N4T4EY.js";
import"./chunk-Y3EQFBU6.js";import"./chunk-VPLUCVUB.js";import"./chunk-4WKXXERJ.js";import"./chunk-PZH4DBM3.js";import"./chunk-OZXU6RZT.js";var RETIRED_KEPT_MS=336*60*60*1e3;function updateFor(root,proposal,presence,branch){let{id,status,seenOn,proposedAt,decidedAt=proposedAt}=proposal,now=new Date().toISOString();if(presence!=="half-appl\
ied")return presence==="present"?status==="retired"?()=>reviseEntry(root,id,{status:"pending",decidedAt:void 0,seenOn:branch}):seenOn===branch?void 0:()=>reviseEntry(root,id,{seenOn:branch}):status===
"retired"?Date.now()-Date.parse(decidedAt)>RETIRED_KEPT_MS&&!editedBody(entryText(root,id))?()=>writeRecords(root,new Map([[proposalPath(id),null]])):void 0:presence==="rewritten"&&seenOn===branch?()=>healEntry(
root,proposal,{outcome:"fixed",confirmedAt:now}):()=>reviseEntry(root,id,{status:"retired",decidedAt:now})}async function updatesFor(root,{records}){let undecided=records.filter(proposal=>isOpen(proposal)||
proposal.status==="retired");if(undecided.length===0)return[];let[project,branch]=await Promise.all([openProject(root),currentBranch(root)]),presenceOf=presenceTest(project,undecided);return(await Promise.
all(undecided.map(async one=>updateFor(root,one,await presenceOf(one),branch)))).filter(update=>update!==void 0)}async function reconcile(root){let loaded=await loadEntries(root);return(await updatesFor(
root,loaded)).length===0?loaded:withQueueLock(root,async()=>{for(let update of await updatesFor(root,await loadEntries(root)))update();return loadEntries(root)})}export{reconcile};
