'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{incidentFile:()=>incidentFile,isIncident:()=>isIncident,loadIncidents:()=>loadIncidents,withFlake:()=>withFlake});module.exports=__toCommonJS(stdin_exports);
var import_proposals_event_shared=require("./proposals-event.shared.js"),import_proposals_version_shared=require("./proposals-version.shared.js"),import_config_yaml_shared=require("./config-yaml.shared.js"),
import_lib_yaml_dist_compose_compose_collection_shared=require("./lib-yaml-dist-compose-compose-collection.shared.js"),import_lib_zod_v4_classic_checks_shared=require("./lib-zod-v4-classic-checks.shared.js"),
import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_runtime=require("./runtime.js"),import_yaml=(0,import_runtime.__toESM)((0,import_lib_yaml_dist_compose_compose_collection_shared.require_dist)(),
1),INCIDENTS_FOLDER="memory/incidents",OURS=new RegExp(`^${INCIDENTS_FOLDER}/(?:flaky|healed|escalated)-\\d{4}-\\d\\d-\\d\\d[^/]*\\.md$`),isIncident=path=>path.startsWith(".claude/")&&OURS.test(path.slice(
8)),incidentSchema=(0,import_lib_zod_v4_classic_checks_shared.object)({outcome:(0,import_lib_zod_v4_classic_checks_shared._enum)(["flaky","healed","escalated"]),fingerprint:(0,import_lib_zod_v4_classic_checks_shared.string)(),
check:(0,import_lib_zod_v4_classic_checks_shared.string)(),commit:(0,import_lib_zod_v4_classic_checks_shared.string)(),at:import_proposals_event_shared.iso_exports.datetime({offset:!0})}),frontmatter=(0,import_lib_zod_v4_classic_checks_shared.object)(
{version:import_proposals_version_shared.formatVersion,incidents:(0,import_lib_zod_v4_classic_checks_shared.array)(incidentSchema)});function format({incidents,body}){return`---
${(0,import_yaml.stringify)({version:1,incidents},{...import_proposals_event_shared.YAML_STYLE,defaultStringType:"QUOTE_DOUBLE",defaultKeyType:"PLAIN"}).replace(/^incidents:/m,`# prettier-ignore
$&`)}---

${(0,import_cli_check_print_shared.unformatted)(body)}
`}function parse(text,file){const lines=(0,import_cli_check_print_shared.splitLines)(text),end=lines.findIndex((line,index)=>index>0&&line.trimEnd()==="---");if(lines[0]?.trimEnd()!=="---"||end<0)throw new import_cli_check_print_shared.UserError(
`${file}: it has no frontmatter between two lines of ---.`);const{incidents}=(0,import_config_yaml_shared.parseYaml)(`
${lines.slice(1,end).join(`
`)}`,frontmatter,file);return{incidents,body:(0,import_cli_check_print_shared.withoutFormatterMarks)(lines.slice(end+1).join(`
`))}}var readFiles=home=>(0,import_proposals_event_shared.loadRecords)(home,path=>OURS.test(path),(text,path)=>({...parse(text,path),path,text}));async function loadIncidents(home){const{records,damaged}=await readFiles(
home);return{records:records.flatMap(file=>file.incidents).sort((a,b)=>Date.parse(a.at)-Date.parse(b.at)),damaged}}var keyOf=({outcome,commit,check,fingerprint})=>JSON.stringify([outcome,commit,check,
fingerprint]),dateOf=({at})=>at.slice(0,10),savedLike=(original,text)=>((0,import_cli_check_print_shared.withoutBom)(original)===original?"":"\uFEFF")+(original.includes(`\r
`)?text.replaceAll(`
`,`\r
`):text);async function withFlake(home,incident,summary){const{records}=await readFiles(home);if(records.some(({incidents})=>incidents.some(known=>keyOf(known)===keyOf(incident))))return new Map;for(let number=1;;number++){
const path=`${INCIDENTS_FOLDER}/flaky-${dateOf(incident)}${number===1?"":`-${number}`}.md`,day=records.find(file=>file.path===path);if(!day&&home.entries.has(path))continue;const earlier=day?.body.trim()??
`# Passed on a re-run, ${dateOf(incident)}
`,text=format({incidents:[...day?.incidents??[],incident],body:`${earlier}
- ${summary}`});return new Map([[path,savedLike(day?.text??"",text)]])}}function incidentFile(incident,body){const id=(0,import_cli_check_print_shared.digest)(keyOf(incident)),path=`${INCIDENTS_FOLDER}\
/${incident.outcome}-${dateOf(incident)}-${id}.md`;return new Map([[path,format({incidents:[incident],body})]])}0&&(module.exports={incidentFile,isIncident,loadIncidents,withFlake});
