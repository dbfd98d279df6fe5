import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{enqueue}from"./chunk-HIUVLRLZ.js";import{warnOfDamage}from"./chunk-DS23BYG5.js";import"./chunk-6WUP26VR.js";import{mergeBase,openProject}from"./chunk-MAWGCGIA.js";import"./chunk-246LWAPM.js";
import"./chunk-QT6KAXWI.js";import"./chunk-YPTAONEZ.js";import"./chunk-AJPYP5RC.js";import"./chunk-JNLFQKY2.js";import"./chunk-F6IH36QM.js";import"./chunk-YD5ROKLJ.js";
import"./chunk-7UJ6OOUS.js";import"./chunk-TCOWO7AE.js";import"./chunk-X6G3U4QO.js";import"./chunk-3ERM4DRA.js";import"./chunk-RGGYEGBU.js";import"./chunk-UJPCTS7C.js";
import"./chunk-FB4XIIPZ.js";import{queueRoot,readQueue}from"./chunk-K3562IAN.js";import{hasGit}from"./chunk-SWTVCJOP.js";import{isOpen}from"./chunk-K3FTGVWH.js";import{relativePath}from"./chunk-4DB45B5W.js";
import"./chunk-3ALWMTFS.js";import"./chunk-3V6ZWUOL.js";import"./chunk-YQWW4QCA.js";import{plural}from"./chunk-DI7QLFKW.js";import"./chunk-42N4T4EY.js";import"./chunk-Y3EQFBU6.js";
import"./chunk-VPLUCVUB.js";import"./chunk-4WKXXERJ.js";import"./chunk-PZH4DBM3.js";import"./chunk-OZXU6RZT.js";import{join}from"node:path";async function projectWithQueue(project){let root=queueRoot(project.root);return root===project.root||hasGit(root)?project:{...await openProject(root),within:relativePath(root,join(project.root,project.
within))}}async function fillQueue({root,snapshot},{findings},ref){let{records,damaged}=await readQueue(root);warnOfDamage(damaged);let base=ref&&await mergeBase(root,ref),fresh=await enqueue(root,snapshot,
findings,{kind:"check",base}),waiting=new Set([...records.filter(isOpen),...fresh].map(({id})=>id)).size;return waiting===0?"":`Queued ${plural(fresh.length,"proposal")}; ${waiting} waiting. Review wi\
th \`driftmend queue\`.`}export{fillQueue,projectWithQueue};
