'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{escalationLine:()=>escalationLine,incidentFiles:()=>incidentFiles,loadIncidents:()=>loadIncidents,renderDiagnosis:()=>renderDiagnosis,renderEscalation:()=>renderEscalation,
renderPatch:()=>renderPatch});module.exports=__toCommonJS(stdin_exports);var import_chunk_4Z7D3W2Q=require("./chunk-4Z7D3W2Q.js"),import_chunk_TAO3UMAP=require("./chunk-TAO3UMAP.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),
import_chunk_V7CJQEQQ=require("./chunk-V7CJQEQQ.js"),import_chunk_TVZXADZS=require("./chunk-TVZXADZS.js"),import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),
import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_QVK7FDTJ=require("./chunk-QVK7FDTJ.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_crypto=require("node:crypto"),
import_yaml=(0,import_chunk_4XZXLCKI.__toESM)((0,import_chunk_TVZXADZS.require_dist)(),1),MAX_REPORT_CHARS=5e4,BLOCK_CHARS=8e3,LONE_PATCH_CHARS=16e3,UNFOLDED={lines:15,chars:1500},MAX_LISTED=5,sentence=async(text,limit=1e3)=>(0,import_chunk_56ZOEMFZ.prose)(
(0,import_chunk_56ZOEMFZ.clip)(await(0,import_chunk_TAO3UMAP.redact)(text),limit)),code=async text=>(0,import_chunk_56ZOEMFZ.inlineCode)((0,import_chunk_56ZOEMFZ.clip)(await(0,import_chunk_TAO3UMAP.redact)(
text),200));async function block(title,language,text,room){let masked=await(0,import_chunk_TAO3UMAP.redact)(text),lines=(0,import_chunk_KV3F76RA.splitLines)((0,import_chunk_56ZOEMFZ.clip)(masked,room)).
map(import_chunk_56ZOEMFZ.oneLine),cut=masked.length>room&&`Cut short: ${(0,import_chunk_53FQUCOZ.plural)(masked.length-room+1,"more character")}.`,body=(0,import_chunk_56ZOEMFZ.paragraphs)((0,import_chunk_56ZOEMFZ.fenced)(
language,lines),cut);return lines.length<=UNFOLDED.lines&&body.length<=UNFOLDED.chars?(0,import_chunk_56ZOEMFZ.paragraphs)(`${title}:`,body):(0,import_chunk_56ZOEMFZ.paragraphs)(`<details><summary>${title}\
 (${(0,import_chunk_53FQUCOZ.plural)(lines.length,"line")})</summary>`,body,"</details>")}var renderDiagnosis=async({path,line,cause,remedy})=>(0,import_chunk_56ZOEMFZ.paragraphs)(`**Diagnosis:** ${await code(
`${path}:${line}`)}: ${await sentence(cause)}`,`**Proposed fix:** ${await sentence(remedy)}`),renderPatch=({diff},room=LONE_PATCH_CHARS)=>block("Patch","diff",diff,room);function escalationOf({outcome}){
if(outcome?.kind!=="escalated")throw new Error("This failure has not been escalated.");return outcome.escalation}function escalationLine(state){let{kind,reason}=escalationOf(state),last=kind==="attemp\
ts"?state.attempts.at(-1)?.setback?.why:void 0;return(0,import_chunk_56ZOEMFZ.clip)(`${reason}${last?`; in the last, ${last}`:""}`.replace(/[\p{Cc}\s]+/gu," ").trim(),300)}var FIRST_STEPS={transient:"\
Check the service or the runner that the output names, then run the check again.",test:"Run the first failing test alone, and compare the code it covers with the last green commit.",lint:"Run the lint\
er or formatter, and correct what it names.",build:"Correct the first error in the output; later ones often follow from it.",dependency:"Compare the manifest with the lock file, and check that the ver\
sion in the output exists.",environment:"Check the secrets, permissions and tools that the check needs.",unknown:"Run the check yourself, and start from the first error in its output."};async function nextStepFor(state){
let{kind,advice}=escalationOf(state);if(advice)return sentence(advice);if(kind==="guard")return"Read the refused patch below. If that change is right, make it yourself; otherwise fix the cause in its \
diagnosis.";if(kind==="unverified")return"Apply the last patch below, and run the check on it yourself.";let closest=state.attempts.findLastIndex(({runs})=>runs.targeted?.status==="green");if(closest>=
0)return`Start from attempt ${closest+1}: its patch passed the check, but not the broader suite.`;let last=state.attempts.findLast(({hypothesis})=>hypothesis)?.hypothesis,first=FIRST_STEPS[state.failure.
class];return last?`${first} The last diagnosis points at ${await code(`${last.path}:${last.line}`)}.`:first}async function renderFailure({failure,retry,knownFlake},room){let names=failure.failedTests.
filter((name,_,all)=>all.length>1||name!==failure.headline),tests=await Promise.all(names.slice(0,MAX_LISTED).map(code)),more=names.length-tests.length,facts=[tests.length>0&&`Failing: ${tests.join(",\
 ")}${more>0?` and ${more} more`:""}.`,typeof retry=="object"&&(retry.status==="not-run"?`No re-run: ${await sentence(retry.reason,200)}`:"A re-run failed too."),knownFlake&&"This failure has passed o\
n a re-run before."];return(0,import_chunk_56ZOEMFZ.paragraphs)(`**Failure:** ${await code(failure.headline)}`,facts.flatMap(fact=>fact?[`- ${fact}`]:[]).join(`
`),await block("Output","text",failure.excerpt,room))}async function renderAttempt(attempt,options,room){let{hypothesis,fix,setback,runs,violations=[]}=attempt,sha=runs.targeted?.commit??runs.suite?.commit??
runs.test?.commit,name=sha&&(0,import_chunk_56ZOEMFZ.inlineCode)(sha.slice(0,12)),commit=sha&&options.commitLink?`[${name}](${options.commitLink(sha)})`:name,url=(runs.suite??runs.targeted??runs.test)?.
url,refused=violations.slice(0,MAX_LISTED).map(async({path,line,message})=>`- ${await code(`${path}:${line}`)}: ${await sentence(message,300)}`);return(0,import_chunk_56ZOEMFZ.paragraphs)(hypothesis&&
await renderDiagnosis(hypothesis),commit&&`**Commit:** ${commit}${url?` ([its run](${url}))`:""}`,fix&&await renderPatch(fix,room),setback&&`**Why it failed:** ${await sentence(setback.why,600)}`,(await Promise.
all(refused)).join(`
`),setback?.output&&await block("The verifier's output","text",setback.output,room))}async function renderEscalation(state,options){let head=(0,import_chunk_56ZOEMFZ.paragraphs)(!options.isBrief&&`# ${await code(
options.check)} needs a person`,`**Reason:** ${await sentence(escalationLine(state))}`,`**Next step:** ${await nextStepFor(state)}`),titled=(text,number)=>{let isPointedAt=number===state.attempts.length&&
escalationOf(state).kind!=="attempts";return options.isBrief&&!isPointedAt?(0,import_chunk_56ZOEMFZ.paragraphs)(`<details><summary>Attempt ${number}</summary>`,text,"</details>"):(0,import_chunk_56ZOEMFZ.paragraphs)(
`## Attempt ${number}`,text)};for(let room=BLOCK_CHARS;;room=Math.floor(room*.7)){let attempts=state.attempts.map(async(attempt,index)=>titled(await renderAttempt(attempt,options,room),index+1)),report=`${(0,import_chunk_56ZOEMFZ.paragraphs)(
head,await renderFailure(state,room),...await Promise.all(attempts))}
`;if(report.length<MAX_REPORT_CHARS||room<100)return report}}var INCIDENTS_FOLDER="memory/incidents",OURS=new RegExp(`^${INCIDENTS_FOLDER}/(?:flaky|healed|escalated)-\\d{4}-\\d\\d-\\d\\d[^/]*\\.md$`),
incidentSchema=(0,import_chunk_QVK7FDTJ.object)({outcome:(0,import_chunk_QVK7FDTJ._enum)(["flaky","healed","escalated"]),fingerprint:(0,import_chunk_QVK7FDTJ.string)(),check:(0,import_chunk_QVK7FDTJ.string)(),
commit:(0,import_chunk_QVK7FDTJ.string)(),at:import_chunk_4Z7D3W2Q.iso_exports.datetime({offset:!0})}),frontmatter=(0,import_chunk_QVK7FDTJ.object)({version:import_chunk_4Z7D3W2Q.formatVersion,incidents:(0,import_chunk_QVK7FDTJ.array)(
incidentSchema)});function format({incidents,body}){return`---
${(0,import_yaml.stringify)({version:1,incidents},{...import_chunk_4Z7D3W2Q.YAML_STYLE,defaultStringType:"QUOTE_DOUBLE",defaultKeyType:"PLAIN"})}---

${body.trim()}
`}function parse(text,file){let lines=(0,import_chunk_KV3F76RA.splitLines)(text),end=lines.findIndex((line,index)=>index>0&&line.trimEnd()==="---");if(lines[0]?.trimEnd()!=="---"||end<0)throw new import_chunk_NVEYS3IQ.UserError(
`${file}: it has no frontmatter between two lines of ---.`);let{incidents}=(0,import_chunk_V7CJQEQQ.parseYaml)(`
${lines.slice(1,end).join(`
`)}`,frontmatter,file);return{incidents,body:lines.slice(end+1).join(`
`)}}var readFiles=home=>(0,import_chunk_4Z7D3W2Q.loadRecords)(home,path=>OURS.test(path),(text,path)=>({...parse(text,path),path,text}));async function loadIncidents(home){let{records,damaged}=await readFiles(
home);return{records:records.flatMap(file=>file.incidents).sort((a,b)=>Date.parse(a.at)-Date.parse(b.at)),damaged}}var keyOf=({outcome,commit,check,fingerprint})=>JSON.stringify([outcome,commit,check,
fingerprint]),dateOf=({at})=>at.slice(0,10),savedLike=(original,text)=>((0,import_chunk_KV3F76RA.withoutBom)(original)===original?"":"\uFEFF")+(original.includes(`\r
`)?text.replaceAll(`
`,`\r
`):text);async function withFlake(home,incident,summary){let{records}=await readFiles(home);if(records.some(({incidents})=>incidents.some(known=>keyOf(known)===keyOf(incident))))return new Map;for(let number=1;;number++){
let path=`${INCIDENTS_FOLDER}/flaky-${dateOf(incident)}${number===1?"":`-${number}`}.md`,day=records.find(file=>file.path===path);if(!day&&home.entries.has(path))continue;let earlier=day?.body.trim()??
`# Passed on a re-run, ${dateOf(incident)}
`,text=format({incidents:[...day?.incidents??[],incident],body:`${earlier}
- ${summary}`});return new Map([[path,savedLike(day?.text??"",text)]])}}async function incidentFiles(home,state,{check:unmasked,commit,at}){let{outcome,failure,attempts}=state;if(!outcome||outcome.kind===
"abandoned")return new Map;let check=await(0,import_chunk_TAO3UMAP.redact)(unmasked),incident={outcome:outcome.kind,fingerprint:failure.fingerprint,check,commit,at},headline=(0,import_chunk_56ZOEMFZ.inlineCode)(
(0,import_chunk_56ZOEMFZ.clip)(await(0,import_chunk_TAO3UMAP.redact)(failure.headline),300)),summary=`${(0,import_chunk_56ZOEMFZ.inlineCode)((0,import_chunk_56ZOEMFZ.clip)(check,200))} failed at ${(0,import_chunk_56ZOEMFZ.inlineCode)(
commit.slice(0,12))}: ${headline}`;if(outcome.kind==="flaky")return withFlake(home,incident,summary);let hypothesis=attempts.at(-1)?.hypothesis,body=outcome.kind==="escalated"?await renderEscalation(state,
{check}):(0,import_chunk_56ZOEMFZ.paragraphs)(`# Healed at attempt ${attempts.length}, with ${outcome.confidence} confidence`,summary,hypothesis&&await renderDiagnosis(hypothesis)),id=(0,import_node_crypto.createHash)(
"sha256").update(keyOf(incident)).digest("hex").slice(0,12),path=`${INCIDENTS_FOLDER}/${outcome.kind}-${dateOf(incident)}-${id}.md`;return new Map([[path,format({incidents:[incident],body})]])}0&&(module.exports={escalationLine,incidentFiles,loadIncidents,renderDiagnosis,renderEscalation,renderPatch});
