'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{chunksOf:()=>chunksOf,maskedLines:()=>maskedLines,overlap:()=>overlap,sizeOf:()=>sizeOf,surroundingsOf:()=>surroundingsOf,textOf:()=>textOf});module.exports=
__toCommonJS(stdin_exports);var import_instructions_reading_shared=require("./instructions-reading.shared.js"),import_text_redact_shared=require("./text-redact.shared.js"),import_text_digest_shared=require("./text-digest.shared.js"),
import_instructions_markdown_shared=require("./instructions-markdown.shared.js"),CHUNK_CHARS=2e3,maskedLines=(0,import_instructions_reading_shared.memoized)(async({markdown:{lines}})=>lines.length===0?
[]:(await(0,import_text_redact_shared.redact)(lines.join(`
`))).split(`
`)),chunksOf=(0,import_instructions_reading_shared.memoized)(source=>{const{lines,sections}=source.markdown,headings=new Set(sections.map(({line})=>line)),chunks=[];for(const[index,text]of lines.entries()){
const last=chunks.at(-1),chars=text.length+1;last&&!headings.has(index+1)&&last.chars+chars<=CHUNK_CHARS?(last.endLine++,last.chars+=chars):chunks.push({source,line:index+1,endLine:index+1,chars})}return chunks}),
sizeOf=chunks=>chunks.reduce((sum,{chars})=>sum+chars,0),textOf=({source,line,endLine})=>source.markdown.lines.slice(line-1,endLine).join(`
`),overlap=(a,b)=>a.source.path===b.source.path&&a.line<=b.endLine&&b.line<=a.endLine;function surroundingsOf(passages){const sections=passages.map(({source,line,endLine})=>textOf({source,line:(0,import_instructions_markdown_shared.sectionAt)(
source.markdown,line)?.line??line,endLine:(0,import_instructions_markdown_shared.sectionAt)(source.markdown,endLine)?.endLine??endLine}).replace(/\s+/g,""));return(0,import_text_digest_shared.digest)(
JSON.stringify(sections))}0&&(module.exports={chunksOf,maskedLines,overlap,sizeOf,surroundingsOf,textOf});
