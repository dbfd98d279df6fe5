import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{loadConfig}from"./chunk-QT6KAXWI.js";import{fetchedLedger,localRecords}from"./chunk-YPTAONEZ.js";import{LEDGER_BRANCH,loadEvents,loadProposals}from"./chunk-AJPYP5RC.js";import"./chunk-JNLFQKY2.js";
import"./chunk-F6IH36QM.js";import"./chunk-YD5ROKLJ.js";import{CONFIG_PATH}from"./chunk-7UJ6OOUS.js";import"./chunk-TCOWO7AE.js";import"./chunk-X6G3U4QO.js";import{colors,
printJson,printable}from"./chunk-3ERM4DRA.js";import"./chunk-RGGYEGBU.js";import{clip,inlineCode,oneLine,paragraphs,prose}from"./chunk-UJPCTS7C.js";import{queueRoot,readQueue}from"./chunk-K3562IAN.js";
import{hasGit}from"./chunk-SWTVCJOP.js";import{isOpen}from"./chunk-K3FTGVWH.js";import"./chunk-4DB45B5W.js";import"./chunk-3ALWMTFS.js";import"./chunk-3V6ZWUOL.js";import{
plural}from"./chunk-DI7QLFKW.js";import{captureBacklog}from"./chunk-MZNMXKC3.js";import"./chunk-42N4T4EY.js";import"./chunk-Y3EQFBU6.js";import"./chunk-VPLUCVUB.js";import{
UserError}from"./chunk-4WKXXERJ.js";import"./chunk-PZH4DBM3.js";import"./chunk-OZXU6RZT.js";import fs from"node:fs";import{basename,dirname,join}from"node:path";var OUTCOMES={applied:"accepted",fixed:"fixed",rejected:"rejected"},proposalTrace=proposal=>({id:proposal.id,proposed:Date.parse(proposal.proposedAt),decided:isOpen(proposal)||!proposal.decidedAt?1/0:
Date.parse(proposal.decidedAt),outcome:OUTCOMES[proposal.status],open:isOpen(proposal)?proposal:void 0}),eventTrace=({id,proposedAt,confirmedAt,outcome})=>({id,proposed:Date.parse(proposedAt),decided:Date.
parse(confirmedAt),outcome});function tally(proposals,events){let traces=[...events.map(eventTrace),...proposals.map(proposalTrace)].filter(({outcome,open})=>outcome??open).sort((a,b)=>a.proposed-b.proposed),
latest=new Map,merged=[];for(let trace of traces){let earlier=latest.get(trace.id);earlier&&trace.proposed<=Math.max(earlier.proposed,earlier.decided)?(earlier.outcome??=trace.outcome,earlier.decided=
Math.min(earlier.decided,trace.decided)):(latest.set(trace.id,trace),merged.push(trace))}let pending=merged.flatMap(({outcome,open})=>outcome||!open?[]:[open]),count=wanted=>merged.filter(({outcome})=>outcome===
wanted).length,decided={accepted:count("accepted"),fixed:count("fixed"),rejected:count("rejected")};return{counts:{caught:merged.length,pending:pending.length,...decided},pending}}function sumOf(all){
let sum={caught:0,pending:0,accepted:0,fixed:0,rejected:0};for(let counts of all)for(let key of Object.keys(sum))sum[key]+=counts[key];return sum}function messageOf(error){if(error instanceof UserError||error instanceof Error&&"syscall"in error)return error.message;throw error}async function rootOf(dir){if(fs.statSync(dir,{throwIfNoEntry:!1})?.
isDirectory())return queueRoot(dir);throw new UserError("No such folder. Name a project's folder.")}async function wantsLedger(root){let file=join(root,CONFIG_PATH);return fs.existsSync(file)&&(await loadConfig(
fs.readFileSync(file,"utf8"))).ledger}function pendingEntry(project,{id,status,finding,origin,proposedAt}){let{severity:verdict,rule,path,line,message}=finding,pull=origin.kind==="pull"?origin.pull:void 0,
ageSeconds=Math.max(0,Math.floor((Date.now()-Date.parse(proposedAt))/1e3));return{project,id,status,verdict,rule,path,line,message,pull,proposedAt,ageSeconds}}async function addProject(report2,name,root){
let problem=message=>{report2.problems.some(said=>said.project===name&&said.message===message)||report2.problems.push({project:name,message})},recordsOf=(home,{records,damaged})=>{for(let message of damaged)
problem(message.startsWith(home)?message:home+message);return records},queue=await readQueue(root).catch(error=>(problem(messageOf(error)),loadProposals(localRecords(root)))),proposals=recordsOf(".cla\
ude/",queue),events=recordsOf(".claude/",await loadEvents(localRecords(root))),ledger=hasGit(root)?await fetchedLedger(root):void 0;ledger&&(proposals.push(...recordsOf(`${LEDGER_BRANCH}:`,await loadProposals(
ledger))),events.push(...recordsOf(`${LEDGER_BRANCH}:`,await loadEvents(ledger))));let isUnfetched=!ledger&&await wantsLedger(root).catch(error=>problem(messageOf(error))),{counts,pending}=tally(proposals,
events);report2.projects.push({name,root,hasRecords:ledger!==void 0||fs.existsSync(join(root,".claude","drift")),ledger:ledger?"fetched":isUnfetched?"unfetched":"off",counts,undiagnosed:captureBacklog(
root)}),report2.pending.push(...pending.map(proposal=>pendingEntry(name,proposal)))}function nameAmong(root,others){let namesakes=others.filter(other=>other!==root&&basename(other)===basename(root));return namesakes.
length===0?basename(root)||root:join(nameAmong(dirname(root),namesakes.map(dirname)),basename(root))}async function gather(dirs){let report2={counts:sumOf([]),pending:[],projects:[],problems:[]},failed=project=>error=>{
report2.problems.push({project,message:messageOf(error)})},roots=new Set;for(let dir of dirs)await rootOf(dir).then(root=>roots.add(root),failed(dir));for(let root of roots){let name=nameAmong(root,[...roots]);
await addProject(report2,name,root).catch(failed(name))}return report2.pending.sort((a,b)=>Date.parse(a.proposedAt)-Date.parse(b.proposedAt)),{...report2,counts:sumOf(report2.projects.map(({counts})=>counts))}}var MAX_LISTED=20,COLUMNS=[["caught","caught"],["accepted","accepted"],["fixed","fixed another way"],["rejected","rejected"],["pending","pending"]],isFleet=({projects,problems})=>new Set([...projects.
map(({name})=>name),...problems.map(({project})=>project)]).size>1;function age(seconds){let hours=seconds/3600;return hours>=24?plural(Math.floor(hours/24),"day"):hours>=1?plural(Math.floor(hours),"h\
our"):`${Math.floor(seconds/60)} min`}var remarksOn=({status,pull})=>[...pull===void 0?[]:[`pull request ${pull}`],...status==="approved"?["approved, not applied"]:[]];function gapsIn(report2){return[
...report2.projects.flatMap(({name:project,hasRecords,ledger,undiagnosed:{waiting,failure}})=>[waiting>0&&`${plural(waiting,"edit")} not diagnosed yet${failure?`: ${failure}`:"."}`,ledger==="unfetched"&&
`The ledger is on, but ${LEDGER_BRANCH} is not here. Run \`git fetch\`, unless nothing was recorded yet.`,!hasRecords&&ledger==="off"&&"No records here. Run `driftmend init` to start keeping them."].flatMap(
message=>message?[{project,message}]:[])),...report2.problems]}function headline(report2){let[oldest]=report2.pending;return oldest?`${plural(report2.pending.length,"proposal")} pending${report2.pending.
length>1?", oldest first":""}:`:gapsIn(report2).length>0?"Nothing known to be pending, but:":"Nothing pending."}var unlisted=({pending})=>pending.length>MAX_LISTED?`And ${pending.length-MAX_LISTED} mo\
re: \`--format json\` has them all.`:void 0,countsLine=({counts})=>`${counts.caught} caught: ${COLUMNS.slice(1).map(([key,label])=>`${counts[key]} ${label}`).join(", ")}.`,countsTable=({projects,counts:total})=>[
["project",...COLUMNS.map(([,label])=>label)],...[...projects,{name:"total",counts:total,hasRecords:!0}].map(({name,counts,hasRecords})=>[name,...COLUMNS.map(([key])=>hasRecords?String(counts[key]):"-")])];function entryItem(entry,inFleet){let{project,id,verdict,path,line,message,ageSeconds}=entry,place=`${inFleet?`${inlineCode(project)} `:""}${inlineCode(`${path}:${line}`)}`,remarks=[inlineCode(id),...remarksOn(
entry)].join(", ");return`- **${age(ageSeconds)}**, ${verdict}, ${place} (${remarks}): ${prose(clip(message,300))}`}function tableMarkdown([header=[],...rows]){let escaped=rows.map(([name="",...figures])=>[
prose(name.replaceAll("`","'")),...figures]),rule=header.map((_,column)=>column?"---:":"---");return[header,rule,...escaped].map(cells=>`| ${cells.join(" | ")} |`).join(`
`)}function reportMarkdown(report2){let inFleet=isFleet(report2),gaps=gapsIn(report2).map(({project,message})=>`> - ${inlineCode(project)}: ${prose(message)}`);return printable(paragraphs("## Driftmen\
d report",headline(report2),report2.pending.slice(0,MAX_LISTED).map(entry=>entryItem(entry,inFleet)).join(`
`),unlisted(report2),gaps.join(`
`),report2.projects.some(({hasRecords})=>hasRecords)&&(inFleet?tableMarkdown(countsTable(report2)):countsLine(report2))))}var plain=text=>printable(oneLine(text));function entryText(entry,inFleet){let{project,id,verdict,path,line,message,ageSeconds}=entry,head=[age(ageSeconds).padStart(9),(verdict==="hard"?colors.red:colors.
yellow)(verdict),...inFleet?[plain(project)]:[],colors.bold(plain(`${path}:${line}`)),colors.dim([id,...remarksOn(entry)].join(", "))],margin=" ".repeat(11),width=Math.max(40,(process.stdout.columns||
160)-margin.length);return`${head.join("  ")}
${margin}${plain(clip(message,width))}`}function tableText(table){let rows=table.map(row=>row.map(plain)),width=column=>Math.max(...rows.map(row=>row[column]?.length??0));return rows.map(row=>row.map(
(cell,column)=>column?cell.padStart(width(column)):cell.padEnd(width(0))).join("  ")).map((line,index)=>index===0?colors.dim(line):line).join(`
`)}function reportText(report2){let inFleet=isFleet(report2),isNamed=inFleet||report2.projects.length===0;return paragraphs(colors.bold(headline(report2)),report2.pending.slice(0,MAX_LISTED).map(entry=>entryText(
entry,inFleet)).join(`
`),unlisted(report2),gapsIn(report2).map(({project,message})=>colors.yellow(plain(isNamed?`${project}: ${message}`:message))).join(`
`),report2.projects.some(({hasRecords})=>hasRecords)&&(inFleet?tableText(countsTable(report2)):countsLine(report2)),report2.pending.some(({pull})=>pull===void 0)&&colors.dim("Decide with `driftmend qu\
eue`."))}async function report(dirs,{format}){let gathered=await gather(dirs.length>0?dirs:["."]);return format==="json"?printJson(gathered):console.log(format==="text"?reportText(gathered):reportMarkdown(gathered)),
gathered.problems.length>0?2:0}export{report};
