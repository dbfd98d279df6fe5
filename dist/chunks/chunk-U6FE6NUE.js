'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{entriesOf:()=>entriesOf,globsOf:()=>globsOf});module.exports=__toCommonJS(stdin_exports);function entriesOf({frontmatter}){let entries=[];for(let[index,text]of frontmatter?.
text.split(`
`).entries()??[]){let key=/^([\w-]+):/.exec(text)?.[1];key===void 0?entries.at(-1)?.lines.push(text):entries.push({key,line:index+2,lines:[text.slice(key.length+1)]})}return entries}var globsOf=value=>[
value].flat(2).flatMap(globsIn);function globsIn(value){return typeof value!="string"?[]:((value.split(" #")[0]??"").trim().replace(/^\[(.*)\]$/,"$1").match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(glob=>glob.
trim().replace(/^["']|["']$/g,"")).filter(Boolean)}0&&(module.exports={entriesOf,globsOf});
