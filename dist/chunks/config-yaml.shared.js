'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{parseAnyYaml:()=>parseAnyYaml,parseYaml:()=>parseYaml,tooLarge:()=>tooLarge});module.exports=__toCommonJS(stdin_exports);var import_repo_yaml_depth_shared=require("./repo-yaml-depth.shared.js"),
import_lib_yaml_dist_compose_compose_collection_shared=require("./lib-yaml-dist-compose-compose-collection.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_runtime=require("./runtime.js"),
import_yaml=(0,import_runtime.__toESM)((0,import_lib_yaml_dist_compose_compose_collection_shared.require_dist)(),1),MAX_FAULTS=20;function offsetOf(document,path){if(path.length===0)return 0;const parent=document.
getIn(path.slice(0,-1),!0),node=(0,import_yaml.isMap)(parent)?parent.items.find(({key})=>(0,import_yaml.isScalar)(key)&&String(key.value)===path.at(-1))?.key:document.getIn(path,!0);return((0,import_yaml.
isNode)(node)?node.range?.[0]:void 0)??offsetOf(document,path.slice(0,-1))}var keyName=path=>path.map((key,index)=>typeof key=="number"?`[${key}]`:`${index?".":""}${String(key)}`).join(""),tooLarge=file=>new import_cli_check_print_shared.UserError(
`${file} has more than ${(0,import_cli_check_print_shared.thousands)(import_cli_check_print_shared.MAX_CONFIG_BYTES)} bytes. Shorten it: one glob can name many files.`);function valueIn(document,file){
try{return document.toJS()??{}}catch(cause){throw new import_cli_check_print_shared.UserError(`${file}: its aliases repeat too much. Write the values out.`,{cause})}}function parseYaml(text,schema,file){
if(Buffer.byteLength(text)>import_cli_check_print_shared.MAX_CONFIG_BYTES)throw tooLarge(file);return parseAnyYaml(text,schema,file,{keepEmpty:!1})}function parseAnyYaml(text,schema,file,{keepEmpty}){
if(text.includes("\0"))throw new import_cli_check_print_shared.UserError(`${file} is not UTF-8 text. Save it as UTF-8.`);const yaml=(0,import_cli_check_print_shared.withoutBom)(text).replace(/\r\n?/g,
`
`);if((0,import_repo_yaml_depth_shared.isNestedTooDeeply)(yaml))throw new import_cli_check_print_shared.UserError(`${file} reaches ${import_cli_check_print_shared.MAX_YAML_DEPTH} levels of nesting. Cl\
ose its brackets or flatten it.`);const lineCounter=new import_yaml.LineCounter,document=(0,import_yaml.parseDocument)(yaml,{lineCounter,prettyErrors:!1,logLevel:"error"}),at=offset=>`${file}:${lineCounter.
linePos(offset).line}`,[syntaxError]=document.errors;if(syntaxError)throw new import_cli_check_print_shared.UserError(`${at(syntaxError.pos[0])}: not valid YAML: ${syntaxError.message}.`);const anchors=new Map;
(0,import_yaml.visit)(document,{Value:(_,node)=>{anchors.set(node.anchor,node)},Alias(_,alias,parents){const named=anchors.get(alias.source);if(named&&!parents.includes(named))return;const remedy=named?
"move this alias out of the value that it names":"put quotes around a value that starts with *";throw new import_cli_check_print_shared.UserError(`${at(alias.range?.[0]??0)}: not valid YAML: ${remedy}\
.`)},Pair:(_,{value})=>!keepEmpty&&(0,import_yaml.isScalar)(value)&&value.source===""&&value.value===null?import_yaml.visit.REMOVE:void 0});const result=schema.safeParse(valueIn(document,file));if(result.
success)return result.data;const faults=result.error.issues.flatMap(issue=>issue.code==="unrecognized_keys"?issue.keys.map(key=>({path:[...issue.path,key],message:"unknown key; check its spelling or r\
emove it"})):[issue]);throw new import_cli_check_print_shared.UserError(faults.slice(0,MAX_FAULTS).map(({path,message})=>`${at(offsetOf(document,path))}: ${keyName(path)||"top level"}: ${message}.`).join(
`
`))}0&&(module.exports={parseAnyYaml,parseYaml,tooLarge});
