import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{applyPlan,planApply,rejectEntry}from"./chunk-BNI2ZCSP.js";import{intro,isCancel,log,outro,select,text,wrapAnsi}from"./chunk-624AMSQY.js";import"./chunk-ZBWUQNTH.js";import"./chunk-5ASGBCWI.js";
import{faultLines,inline,outcomeLines,placeOf,planLines,verdictOf}from"./chunk-DS23BYG5.js";import{entryFile,findEntry}from"./chunk-6WUP26VR.js";import{openProject}from"./chunk-MAWGCGIA.js";
import"./chunk-246LWAPM.js";import"./chunk-QT6KAXWI.js";import"./chunk-YPTAONEZ.js";import"./chunk-AJPYP5RC.js";import"./chunk-JNLFQKY2.js";import"./chunk-F6IH36QM.js";
import"./chunk-YD5ROKLJ.js";import"./chunk-7UJ6OOUS.js";import"./chunk-YVQEKRSC.js";import"./chunk-EUBAEDZL.js";import"./chunk-TCOWO7AE.js";import"./chunk-X6G3U4QO.js";
import{colors,printable}from"./chunk-3ERM4DRA.js";import"./chunk-RGGYEGBU.js";import"./chunk-UJPCTS7C.js";import"./chunk-FB4XIIPZ.js";import{readQueue}from"./chunk-K3562IAN.js";
import"./chunk-SWTVCJOP.js";import{isOpen}from"./chunk-K3FTGVWH.js";import"./chunk-4DB45B5W.js";import"./chunk-3ALWMTFS.js";import"./chunk-3V6ZWUOL.js";import"./chunk-YQWW4QCA.js";
import{plural}from"./chunk-DI7QLFKW.js";import"./chunk-42N4T4EY.js";import"./chunk-Y3EQFBU6.js";import"./chunk-VPLUCVUB.js";import{UserError}from"./chunk-4WKXXERJ.js";import"./chunk-PZH4DBM3.js";
import"./chunk-OZXU6RZT.js";import{spawnSync}from"node:child_process";import{join}from"node:path";function wrapped(lines){let width=Math.max(20,(process.stdout.columns||80)-8),wrap=line=>wrapAnsi(line,width,{hard:!0,trim:!1}).replaceAll(`
`,`
    `);return lines.map(wrap).join(`
`)}async function orRefusal(work){try{return await work()}catch(error){if(error instanceof UserError)return error;throw error}}var warn=({message})=>log.warn(wrapped([printable(message)]));function edit(file){
let isWindows=process.platform==="win32",editor=process.env.VISUAL||process.env.EDITOR||(isWindows?"notepad":"vi"),command=`${editor} "${isWindows?"%DRIFTMEND_FILE%":"$DRIFTMEND_FILE"}"`,{status}=spawnSync(
command,{shell:!0,stdio:"inherit",env:{...process.env,DRIFTMEND_FILE:file}});return status!==0&&log.warn(inline(`${editor} failed. Set VISUAL or EDITOR to your editor.`)),"again"}async function approve(root,plan){
return log.success(wrapped(outcomeLines(plan,await applyPlan(root,plan)))),"next"}async function reject(root,id){let reason=await text({message:"Why is it a false alarm?",validate:value=>value?.trim()?
void 0:"Give a reason, or press Esc to go back."});return isCancel(reason)?"again":(await rejectEntry(root,id,reason.trim()),log.success(`Rejected ${id}.`),"next")}async function visit(root,id,position){
let proposal=await orRefusal(async()=>findEntry(await readQueue(root),id)),isDamaged=proposal instanceof UserError;if(!isDamaged&&!isOpen(proposal))return log.info(`${position}  ${id} is ${proposal.status}\
 now.`),"next";let plan=isDamaged?proposal:await orRefusal(()=>planApply(root,proposal)),isRefused=plan instanceof UserError;if(!isDamaged){let{rule}=proposal.finding,title=[position,colors.bold(placeOf(
proposal)),verdictOf(proposal),colors.dim(`${rule}  ${id}`)];log.step(wrapped([title.join("  "),...faultLines(proposal),...isRefused?[]:["",...planLines(plan)]]))}isRefused&&warn(plan);let editing=isDamaged||
proposal.finding.fix?void 0:proposal.finding.path,choice=await select({message:"What now?",initialValue:"skip",options:[...isRefused?[]:[{value:"approve",label:"Approve",hint:"apply it now"}],{value:"\
edit",label:"Edit",hint:editing?"the document":"the proposed diff"},...isDamaged?[]:[{value:"reject",label:"Reject",hint:"a false alarm"}],{value:"skip",label:"Skip"},{value:"quit",label:"Quit"}]});return choice===
"approve"&&!isRefused?approve(root,plan):choice==="edit"?edit(editing?await documentFile(root,editing):entryFile(root,id)):choice==="reject"?reject(root,id):choice==="skip"?"next":"quit"}async function documentFile(root,path){
if((await openProject(root)).snapshot.entries.get(path)==="file")return join(root,path);throw new UserError(`${path} is not a plain file of this project. Mend it yourself.`)}async function walk(root,proposals){
intro(`${plural(proposals.length,"proposal")} waiting`);let step="next";for(let[index,{id}]of proposals.entries()){do{let result=await orRefusal(()=>visit(root,id,`${index+1}/${proposals.length}`));result instanceof
UserError&&warn(result),step=result instanceof UserError?"again":result}while(step==="again");if(step==="quit")break}let{length}=(await readQueue(root)).records.filter(isOpen);outro(length===0?"Nothin\
g is waiting.":`${plural(length,"proposal")} still waiting.`)}export{walk};
