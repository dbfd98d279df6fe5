import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{inline,isTerminal,placeOf,verdictOf,warnOfDamage}from"./chunk-DS23BYG5.js";import"./chunk-X6G3U4QO.js";import{colors,printJson,printable}from"./chunk-3ERM4DRA.js";import"./chunk-UJPCTS7C.js";
import{startDiagnosis}from"./chunk-3ZQWITQU.js";import{queueRoot,readQueue}from"./chunk-K3562IAN.js";import{isOpen}from"./chunk-K3FTGVWH.js";import{plural}from"./chunk-DI7QLFKW.js";
import{captureBacklog}from"./chunk-MZNMXKC3.js";import"./chunk-42N4T4EY.js";import"./chunk-4WKXXERJ.js";import"./chunk-OZXU6RZT.js";function attendToBacklog(root,{insist}){let{waiting,failure}=captureBacklog(root);if(waiting===0)return;let edits=`${plural(waiting,"edit")} ${waiting===1?"is":"are"} not yet diagnosed.`,cause=failure?
` The last attempt failed: ${printable(failure).replace(/\.$/,"")}.`:"";console.error(`driftmend: ${edits}${cause}${insist?" Diagnosing in the background: run `driftmend queue` again shortly.":""}`),startDiagnosis(
root,{insist})}function listing(proposals){let width=Math.max(...proposals.map(({id})=>id.length));return[...proposals.map(proposal=>{let{id,status,finding}=proposal;return`${[colors.bold(id.padEnd(width)),status.padEnd(
8),verdictOf(proposal),placeOf(proposal)].join("  ")}  ${colors.dim(finding.rule+(finding.fix?"":", no fix"))}
    ${inline(finding.message)}`}),...proposals.some(isOpen)?["",colors.dim("Decide with `driftmend apply ID` or `driftmend reject ID --reason TEXT`.")]:[]].join(`
`)}async function queue({all,list,format}){let root=queueRoot("."),{records,damaged}=await readQueue(root);warnOfDamage(damaged),attendToBacklog(root,{insist:format==="text"});let shown=all?records:records.
filter(isOpen);return format==="json"?printJson(records.map(({id,status,finding})=>({id,status,verdict:finding.severity,path:finding.path}))):shown.length===0?console.log(damaged.length>0?"No other pr\
oposal is waiting.":"No proposal is waiting."):all||list||!isTerminal()?console.log(listing(shown)):await(await import("./walk-U6JYKHKZ.js")).walk(root,shown),0}export{queue};
