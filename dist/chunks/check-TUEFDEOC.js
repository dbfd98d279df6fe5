import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{diagnoseLocally}from"./chunk-5TMBXCD7.js";import"./chunk-VSWMN5U3.js";import"./chunk-7B7URKIQ.js";import"./chunk-2YEABCNL.js";import"./chunk-6FLSRQFV.js";import{RULES}from"./chunk-5ASGBCWI.js";
import{openProject}from"./chunk-MAWGCGIA.js";import"./chunk-246LWAPM.js";import"./chunk-QT6KAXWI.js";import"./chunk-F6IH36QM.js";import"./chunk-7UJ6OOUS.js";import"./chunk-LRTEZ2M5.js";
import"./chunk-YVQEKRSC.js";import"./chunk-EUBAEDZL.js";import"./chunk-TCOWO7AE.js";import"./chunk-X6G3U4QO.js";import"./chunk-WNZKBTJE.js";import{VERSION}from"./chunk-QZ4TFTI7.js";
import{colors,printJson,printable}from"./chunk-3ERM4DRA.js";import{semanticGap,spendingOf}from"./chunk-JOTAS4X6.js";import"./chunk-RGGYEGBU.js";import"./chunk-NNXOXCHS.js";import"./chunk-UJPCTS7C.js";
import"./chunk-SWTVCJOP.js";import"./chunk-4DB45B5W.js";import"./chunk-3ALWMTFS.js";import"./chunk-3V6ZWUOL.js";import"./chunk-YQWW4QCA.js";import{plural}from"./chunk-DI7QLFKW.js";
import"./chunk-VPLUCVUB.js";import"./chunk-4WKXXERJ.js";import"./chunk-OZXU6RZT.js";var diagnosisJson=({verdict,semantic,findings,documents,usage})=>({verdict,semantic,findings:findings.map(({id,rule,severity,path,line,text,message,related,diff})=>({id,rule,severity,path,line,text,message,
related,fix:diff===void 0?void 0:{diff}})),documents,usage});var RULE_REFERENCE=[...RULES,{id:"contradiction",description:"Two passages cannot both be followed (hard), or pull apart in tone or wording (soft). Needs a model."}];var LEVELS={hard:"error",soft:"warning",info:"note"},artifact=path=>({uri:path.split("/").map(encodeURIComponent).join("/")}),location=({path,line,text})=>({physicalLocation:{artifactLocation:artifact(
path),region:{startLine:line,...text&&{endLine:line+text.split(`
`).length-1,snippet:{text}}}}}),fixOf=({path,line,before,after})=>({artifactChanges:[{artifactLocation:artifact(path),replacements:[{deletedRegion:after.length>0?{startLine:line,endLine:line+before.length-
1}:{startLine:line,endLine:line+before.length,endColumn:1},insertedContent:{text:after.join(`
`)}}]}]}),resultOf=finding=>({ruleId:finding.rule,level:LEVELS[finding.severity],message:{text:finding.message.replace(/[[\]]/g,"\\$&")},locations:[location(finding)],relatedLocations:finding.related.
filter(({gone})=>!gone).map((place,id)=>({id,...location(place)})),partialFingerprints:{"driftmend/v1":finding.id},fixes:finding.fix&&[fixOf(finding.fix)]}),diagnosisSarif=({findings,semantic})=>({$schema:"\
https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"Driftmend",version:VERSION,rules:RULE_REFERENCE.map(({id,description})=>({id,shortDescription:{text:description}}))}},
invocations:[{executionSuccessful:semantic.status!=="failed",toolExecutionNotifications:semantic.status==="ran"?[]:[{level:"warning",message:{text:semanticGap(semantic)}}]}],results:findings.map(resultOf)}]});var PAINTS={hard:colors.red,soft:colors.yellow,info:colors.blue},indented=(text,prefix,paint=String)=>printable(text).split(`
`).map(line=>`    ${paint(prefix+line)}`),side=(label,{path,line,text,gone})=>[...indented(gone?`${path} (gone)`:`${path}:${line}`,`${label} `,colors.dim),...text?indented(text,"\u2502 "):[]],fixLines=({
path,line,before,after})=>[...indented(`${path}:${line}`,"fix ",colors.dim),...before.flatMap(text=>indented(text,"- ",colors.red)),...after.flatMap(text=>indented(text,"+ ",colors.green))],findingText=({
rule,severity,path,line,text,message,related,fix})=>[`${colors.bold(printable(`${path}:${line}`))}  ${PAINTS[severity](severity)}  ${colors.dim(rule)}`,...indented(message,""),...text?indented(text,"\u2502\
 "):[],...related.flatMap(place=>side(rule==="contradiction"?"against":"see",place)),...fix?fixLines(fix):[]].join(`
`);function headline({verdict,findings,documents,semantic}){let counts=["hard","soft","info"].flatMap(severity=>{let{length}=findings.filter(finding=>finding.severity===severity);return length>0?[`${length}\
 ${severity}`]:[]}),tally=`${plural(documents,"instruction document")}${counts.length>0?` (${counts.join(", ")})`:""}.`;return verdict!=="none"?`${PAINTS[verdict](colors.bold(`${verdict==="hard"?"Hard":
"Soft"} drift`))} in ${tally}`:documents===0&&findings.length===0?"No instruction documents here.":`${colors.green(semantic.status==="ran"?"No drift":"The rules found no drift")} in ${tally}`}function diagnosisText(diagnosis){
let{findings,semantic,usage}=diagnosis,footer=[headline(diagnosis)],gap=semanticGap(semantic);return gap&&footer.push((semantic.status==="failed"?colors.yellow:colors.dim)(printable(gap))),usage?.calls&&
footer.push(colors.dim(printable(`${usage.model}: ${spendingOf(usage)}`))),[...findings.map(findingText),footer.join(`
`)].join(`

`)}async function print(diagnosis,format){format==="json"?printJson(diagnosisJson(diagnosis)):format==="sarif"?printJson(diagnosisSarif(diagnosis)):console.log(format==="text"?diagnosisText(diagnosis):await(await import("./preview-QLIY3EMH.js")).
renderPreview(diagnosis))}async function check(path,options){let queue=options.queue?await import("./fill-NTXSTH67.js"):void 0,opened=await openProject(path,options.base),project=await queue?.projectWithQueue(
opened)??opened,diagnosis=await diagnoseLocally(project,{model:options.model,record:options.queue});await print(diagnosis,options.format);let queued=await queue?.fillQueue(project,diagnosis,options.base);
return queued&&(options.format==="text"?console.log:console.error)(queued),diagnosis.verdict!=="none"?1:diagnosis.semantic.status==="failed"?2:0}export{check};
