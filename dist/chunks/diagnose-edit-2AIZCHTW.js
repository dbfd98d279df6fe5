import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{diagnoseLocally}from"./chunk-5TMBXCD7.js";import"./chunk-VSWMN5U3.js";import"./chunk-7B7URKIQ.js";import"./chunk-2YEABCNL.js";import"./chunk-6FLSRQFV.js";import"./chunk-5ASGBCWI.js";
import{enqueue}from"./chunk-HIUVLRLZ.js";import"./chunk-6WUP26VR.js";import{openProject}from"./chunk-MAWGCGIA.js";import{overlay}from"./chunk-246LWAPM.js";import"./chunk-QT6KAXWI.js";
import"./chunk-YPTAONEZ.js";import{textHash}from"./chunk-AJPYP5RC.js";import"./chunk-JNLFQKY2.js";import"./chunk-F6IH36QM.js";import"./chunk-YD5ROKLJ.js";import"./chunk-7UJ6OOUS.js";
import"./chunk-LRTEZ2M5.js";import{documentAt,loadSetup}from"./chunk-YVQEKRSC.js";import"./chunk-EUBAEDZL.js";import"./chunk-TCOWO7AE.js";import"./chunk-X6G3U4QO.js";import"./chunk-WNZKBTJE.js";
import"./chunk-RGGYEGBU.js";import"./chunk-NNXOXCHS.js";import"./chunk-UJPCTS7C.js";import"./chunk-FB4XIIPZ.js";import"./chunk-GTACABQ5.js";import{hasGit,isIgnored}from"./chunk-SWTVCJOP.js";
import"./chunk-K3FTGVWH.js";import"./chunk-4DB45B5W.js";import"./chunk-3ALWMTFS.js";import{PERSONAL_DOCUMENTS}from"./chunk-3V6ZWUOL.js";import{folderOf,joinPath,nameOf}from"./chunk-YQWW4QCA.js";
import{CAPTURES_FOLDER,captureText,storeCapture}from"./chunk-MZNMXKC3.js";import"./chunk-42N4T4EY.js";import"./chunk-Y3EQFBU6.js";import"./chunk-VPLUCVUB.js";import{UserError}from"./chunk-4WKXXERJ.js";
import{array,boolean,literal,object,string,union}from"./chunk-PZH4DBM3.js";import"./chunk-OZXU6RZT.js";var withLf=text=>text.replaceAll(`\r
`,`
`);function editedText(before,edit){if("content"in edit)return edit.content.length>1048576?void 0:edit.content;let text=withLf(before??"");for(let step of edit.replacements){if(step.old===""&&text.trim()!==
"")return;let parts=step.old===""?["",""]:text.split(withLf(step.old)),count=parts.length-1;if(count===0||count>1&&!step.all||text.length+count*(step.new.length-step.old.length)>1048576)return;text=parts.
join(withLf(step.new))}return before?.includes(`\r
`)?text.replaceAll(`
`,`\r
`):text}var captureSchema=object({version:literal(1),id:string(),path:string().refine(path=>path!==""&&joinPath("",path)===path),before:string().optional(),edit:union([object({content:string()}),object({replacements:array(
object({old:string(),new:string(),all:boolean()}))})]),section:string()});function readCapture({root,snapshot},id){let file=`${CAPTURES_FOLDER}/${id}.json`;if(hasGit(root)&&snapshot.entries.has(file))
throw new UserError(`${file} is not ignored by git, so it may have come with the repository; remove it`);try{return captureSchema.parse(JSON.parse(captureText(root,id)))}catch(cause){throw new UserError(
`${file} is damaged, or from another version; remove it`,{cause})}}async function withEdit(project,{path,before,edit}){let after=editedText(before,edit);if(after===void 0)return;let ignorable=PERSONAL_DOCUMENTS.
includes(nameOf(path))?folderOf(path):path;if(!project.snapshot.entries.has(path)&&ignorable!==""&&hasGit(project.root)&&await isIgnored(project.root,ignorable))return;let snapshot=overlay(project.snapshot,
new Map([[path,after]]));if(!documentAt(await loadSetup(snapshot,project.config),path))return;let files=[{path,status:before===void 0?"added":"modified"}],change={before:overlay(project.snapshot,new Map(
[[path,before??null]])),files};return{...project,snapshot,change}}async function acceptOffer(root,text){let capture=captureSchema.parse(JSON.parse(text));await withEdit(await openProject(root),capture)&&
storeCapture(root,capture)}async function diagnoseEdit(root,id){let project=await openProject(root),capture=readCapture(project,id),edited=await withEdit(project,capture);if(!edited)return;let{findings,
semantic}=await diagnoseLocally(edited,{record:!0});if(await enqueue(root,edited.snapshot,findings,{kind:"hook",path:capture.path,before:textHash(capture.before)}),semantic.status==="failed")throw new UserError(
semantic.reason)}export{acceptOffer,diagnoseEdit};
