import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{recordedAnswers,rejectionsIn}from"./chunk-FAHCJQRW.js";import{fetchedLedger,localRecords,writeRecords}from"./chunk-YPTAONEZ.js";import{loadProposals}from"./chunk-AJPYP5RC.js";
import"./chunk-JNLFQKY2.js";import"./chunk-F6IH36QM.js";import"./chunk-YD5ROKLJ.js";import"./chunk-TCOWO7AE.js";import"./chunk-X6G3U4QO.js";import"./chunk-RGGYEGBU.js";
import"./chunk-UJPCTS7C.js";import"./chunk-K3FTGVWH.js";import"./chunk-4DB45B5W.js";import"./chunk-3ALWMTFS.js";import"./chunk-42N4T4EY.js";import"./chunk-Y3EQFBU6.js";
import"./chunk-VPLUCVUB.js";import"./chunk-4WKXXERJ.js";import"./chunk-PZH4DBM3.js";import"./chunk-OZXU6RZT.js";async function remembered({root,config},record){let local=localRecords(root),ledger=config.ledger?await fetchedLedger(root):void 0,loaded=await Promise.all((ledger?[local,ledger]:[local]).map(loadProposals)),
own=recordedAnswers(local,patch=>record?writeRecords(root,patch):void 0),shared=ledger&&recordedAnswers(ledger,()=>{});return{rejected:rejectionsIn(loaded.flatMap(({records})=>records)),answers:{get:async key=>await own.
get(key)??shared?.get(key),set:own.set}}}export{remembered};
