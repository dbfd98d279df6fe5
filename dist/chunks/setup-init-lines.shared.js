'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{appendLines:()=>appendLines,removeKey:()=>removeKey,removeLines:()=>removeLines,setKey:()=>setKey,valueAt:()=>valueAt});module.exports=__toCommonJS(stdin_exports);
var import_lib_yaml_dist_compose_compose_collection_shared=require("./lib-yaml-dist-compose-compose-collection.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_runtime=require("./runtime.js"),
import_node_util=require("node:util");function appendLines(text,lines){const ending=(0,import_cli_check_print_shared.endingOf)(text),block=lines.join(ending);return(0,import_cli_check_print_shared.withoutBom)(
text)===""||text.endsWith(`
`)?text+block+ending:text+ending+block}function removeLines(text,lines){const ending=(0,import_cli_check_print_shared.endingOf)(text),body=(0,import_cli_check_print_shared.withoutBom)(text),rows=body.
split(ending),start=rows.findIndex((_,row)=>lines.every((line,index)=>rows[row+index]===line));return start===-1?text:text.slice(0,text.length-body.length)+rows.toSpliced(start,lines.length).join(ending)||
void 0}var import_yaml=(0,import_runtime.__toESM)((0,import_lib_yaml_dist_compose_compose_collection_shared.require_dist)(),1),lineStart=(text,offset)=>text.lastIndexOf(`
`,offset)+1,lineEnd=(text,end)=>text.indexOf(`
`,end-1)+1||text.length;function keyRange(map,name){const key=(0,import_yaml.isMap)(map)&&map.items.find(({key:key2})=>(0,import_yaml.isScalar)(key2)&&key2.value===name)?.key;return(0,import_yaml.isNode)(
key)&&key.range||void 0}function checked(text,edited,document){const result=(0,import_yaml.parseDocument)(edited),body=result.errors.length===0&&(0,import_node_util.isDeepStrictEqual)(result.toJS()??{},
document.toJS())?edited:document.toString({lineWidth:0}).replace(/\r?\n/g,(0,import_cli_check_print_shared.endingOf)(text));return text.slice(0,text.length-(0,import_cli_check_print_shared.withoutBom)(
text).length)+body}var valueAt=(text,path)=>(0,import_yaml.parseDocument)((0,import_cli_check_print_shared.withoutBom)(text)).getIn(path)??void 0;function setKey(text,path,value,comment=""){if(valueAt(
text,path)===value)return text;const body=(0,import_cli_check_print_shared.withoutBom)(text),document=(0,import_yaml.parseDocument)(body),depth=Math.max(0,path.findLastIndex((_,index)=>(0,import_yaml.
isMap)(document.getIn(path.slice(0,index),!0)))),parent=document.getIn(path.slice(0,depth),!0),old=document.getIn(path,!0),added=path.slice(depth+1).reduceRight((inner,key2)=>({[key2]:inner}),value),key=keyRange(
parent,path[depth]),column=offset=>offset-lineStart(body,offset);function insert(entries,after,indent){const end=lineEnd(body,after),lines=(0,import_cli_check_print_shared.splitLines)((0,import_yaml.stringify)(
entries).trimEnd()+comment).map(line=>" ".repeat(indent)+line);return appendLines(body.slice(0,end),lines)+body.slice(end)}const entry={[String(path[depth])]:added};let edited;return(0,import_yaml.isScalar)(
old)&&old.range?edited=body.slice(0,old.range[0])+(0,import_yaml.stringify)(value).trim()+body.slice(old.range[1]):key?edited=insert(added,key[1],column(key[0])+2):depth>0&&(0,import_yaml.isMap)(parent)&&
parent.range?edited=insert(entry,parent.range[1],column(parent.range[0])):edited=insert(entry,body.length,0),(0,import_yaml.isMap)(document.contents)||(document.contents=null),document.setIn(path.slice(
0,depth+1),document.createNode(added)),checked(text,edited,document)}function removeKey(text,path){const body=(0,import_cli_check_print_shared.withoutBom)(text),document=(0,import_yaml.parseDocument)(
body),maps=path.map((_,index)=>document.getIn(path.slice(0,index),!0)),depth=Math.max(0,maps.findLastIndex(map=>(0,import_yaml.isMap)(map)&&map.items.length>1)),key=keyRange(maps[depth],path[depth]),value=document.
getIn(path,!0);let edited=body;if(key&&(0,import_yaml.isNode)(value)&&value.range){const[start,end]=[lineStart(body,key[0]),lineEnd(body,value.range[1])];if(/(?:^|\s)#/.test(body.slice(start,end)))return setKey(
text,path,!1);edited=body.slice(0,start)+body.slice(end),body.endsWith(`
`)||(edited=edited.replace(/\r?\n$/,""))}return document.deleteIn(path.slice(0,depth+1)),checked(text,edited,document)||void 0}0&&(module.exports={appendLines,removeKey,removeLines,setKey,valueAt});
