import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{applyPlan,planApply,rejectEntry}from"./chunk-BNI2ZCSP.js";import"./chunk-ZBWUQNTH.js";import"./chunk-5ASGBCWI.js";import{faultLines,isTerminal,outcomeLines,planLines}from"./chunk-DS23BYG5.js";
import{findEntry}from"./chunk-6WUP26VR.js";import"./chunk-MAWGCGIA.js";import"./chunk-246LWAPM.js";import"./chunk-QT6KAXWI.js";import"./chunk-YPTAONEZ.js";import"./chunk-AJPYP5RC.js";
import"./chunk-JNLFQKY2.js";import"./chunk-F6IH36QM.js";import"./chunk-YD5ROKLJ.js";import"./chunk-7UJ6OOUS.js";import"./chunk-YVQEKRSC.js";import"./chunk-EUBAEDZL.js";
import"./chunk-TCOWO7AE.js";import"./chunk-X6G3U4QO.js";import"./chunk-3ERM4DRA.js";import"./chunk-RGGYEGBU.js";import"./chunk-UJPCTS7C.js";import"./chunk-FB4XIIPZ.js";
import{queueRoot,readQueue}from"./chunk-K3562IAN.js";import"./chunk-SWTVCJOP.js";import"./chunk-K3FTGVWH.js";import"./chunk-4DB45B5W.js";import"./chunk-3ALWMTFS.js";import"./chunk-3V6ZWUOL.js";
import"./chunk-YQWW4QCA.js";import"./chunk-42N4T4EY.js";import"./chunk-Y3EQFBU6.js";import"./chunk-VPLUCVUB.js";import{UserError}from"./chunk-4WKXXERJ.js";import"./chunk-PZH4DBM3.js";
import"./chunk-OZXU6RZT.js";async function agrees(id){if(!isTerminal())throw new UserError(`${id} is not approved. Pass --yes, set \`status: approved\` in its file, or use a terminal.`);let{confirm}=await import("./dist-PZCQE7DU.js");
return await confirm({message:"Apply it?",initialValue:!1})===!0}async function apply(id,{yes}){let root=queueRoot("."),proposal=findEntry(await readQueue(root),id);if(proposal.status==="applied")return console.
log(`${id} is applied already.`),0;let plan=await planApply(root,proposal);return console.log([...faultLines(proposal),"",...planLines(plan),""].join(`
`)),!yes&&proposal.status!=="approved"&&!await agrees(id)?(console.log("Nothing was changed."),1):(console.log(outcomeLines(plan,await applyPlan(root,plan)).join(`
`)),0)}async function reject(id,{reason}){if(reason.trim()==="")throw new UserError("--reason is empty. Say why this is a false alarm.");let root=queueRoot(".");return await rejectEntry(root,findEntry(
await readQueue(root),id).id,reason.trim()),console.log(`Rejected ${id}. It will not be raised again while its passages are unchanged.`),0}export{apply,reject};
