'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{tagged:()=>tagged});module.exports=__toCommonJS(stdin_exports);var import_node_crypto=require("node:crypto");function tagged(kind,text,path){let name=`${kind}\
-${(0,import_node_crypto.createHash)("sha256").update(text).digest("hex").slice(0,12)}`;return`<${name}${path===void 0?"":` path=${JSON.stringify(path)}`}>
${text}
</${name}>`}0&&(module.exports={tagged});
