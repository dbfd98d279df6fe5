'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{clip:()=>clip,fenced:()=>fenced,hasControls:()=>hasControls,inlineCode:()=>inlineCode,oneLine:()=>oneLine,paragraphs:()=>paragraphs,prose:()=>prose,quote:()=>quote,
unformatted:()=>unformatted,urlPath:()=>urlPath,withoutFormatterMarks:()=>withoutFormatterMarks});module.exports=__toCommonJS(stdin_exports);var ZERO_WIDTH_SPACE="\u200B",CONTROLS=/[^\P{Cc}\t]/gu,hasControls=text=>text.
search(CONTROLS)!==-1,oneLine=text=>text.replace(CONTROLS," "),clip=(text,limit)=>text.length<=limit?text:`${text.slice(0,limit-1).replace(/[\uD800-\uDBFF]$/,"")}\u2026`;function backticksOutrunning(text,least){
let length=least;for(const[run]of text.matchAll(/`+/g))length=Math.max(length,run.length+1);return"`".repeat(length)}function inlineCode(text){const code=oneLine(text).trim()||" ",ticks=backticksOutrunning(
code,1),padding=code.includes("`")?" ":"";return`${ticks}${padding}${code}${padding}${ticks}`}function fenced(info,lines){const fence=backticksOutrunning(lines.join(`
`),3);return[fence+info,...lines,fence].join(`
`)}var escapeText=text=>text.replace(/[\\`*_[\]<>&|~$#]/g,"\\$&").replace(/@|#(?=\d)|\bgh-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi,`$&${ZERO_WIDTH_SPACE}`),prose=text=>oneLine(text).trim().split(/(?<!`)`([^`]+)`(?!`)/).
map((part,index)=>index%2===1?inlineCode(part):escapeText(part)).join("").replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])/,"$1\\$2"),quote=lines=>lines.filter(line=>line.trim()!=="").map(line=>`> ${inlineCode(
line)}`).join(`  
`),urlPath=path=>path.split("/").map(name=>encodeURIComponent(Buffer.from(name).toString()).replaceAll("(","%28").replaceAll(")","%29")).join("/"),paragraphs=(...blocks)=>blocks.filter(Boolean).join(`\


`),UNFORMATTED=[`<!-- prettier-ignore-start -->
<!-- deno-fmt-ignore-start -->
<!-- dprint-ignore-start -->
<!-- markdownlint-disable -->`,`<!-- dprint-ignore-end -->
<!-- deno-fmt-ignore-end -->
<!-- prettier-ignore-end -->`],unformatted=text=>paragraphs(UNFORMATTED[0],text.trim(),UNFORMATTED[1]),withoutFormatterMarks=text=>UNFORMATTED.reduce((rest,marks)=>rest.replace(marks,""),text).trim();0&&(module.exports={clip,fenced,hasControls,inlineCode,oneLine,paragraphs,prose,quote,unformatted,urlPath,withoutFormatterMarks});
