'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{DRIFT_GITIGNORE:()=>DRIFT_GITIGNORE,driftFolder:()=>driftFolder,keepOutOfGit:()=>keepOutOfGit,linkOnTheWay:()=>linkOnTheWay,recordFolder:()=>recordFolder,refuseTrackedLink:()=>refuseTrackedLink});
module.exports=__toCommonJS(stdin_exports);var import_local_write_whole_shared=require("./local-write-whole.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_node_child_process=require("node:child_process"),
import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),DRIFT_GITIGNORE=`/*
!/.gitignore
!/queue/
!/events/
`,isLink=file=>import_node_fs.default.existsSync(file)&&import_node_fs.default.lstatSync(file).isSymbolicLink();function isTrackedLinkOut(root,path){const link=(0,import_node_path.join)(root,path);if(!isLink(
link))return!1;const isInside=file=>(0,import_cli_check_print_shared.holds)(import_node_fs.default.realpathSync.native(root),import_node_fs.default.realpathSync.native(file));if(isInside(link)||!isInside(
(0,import_node_path.dirname)(link)))return!1;const args=["-C",(0,import_node_path.dirname)(link),"-c","core.fsmonitor=","ls-files","--",`:(icase)${(0,import_node_path.basename)(link)}`];return(0,import_node_child_process.spawnSync)(
"git",args,{cwd:(0,import_node_path.dirname)(process.execPath),windowsHide:!0}).stdout?.length>0}function refuseTrackedLink(root,path){if(isTrackedLinkOut(root,path))throw new import_cli_check_print_shared.UserError(
`${path} is a symlink out of the project, and git tracks it. Replace it, or untrack it.`)}function linkOnTheWay(root,folder){if(isTrackedLinkOut(root,".claude"))return".claude";const names=[".claude",
...folder.split("/").filter(Boolean)];return names.map((_,at)=>names.slice(0,at+1).join("/")).find((path,at)=>at>0&&isLink((0,import_node_path.join)(root,path)))}function recordFolder(root,...names){refuseTrackedLink(
root,".claude");let folder=(0,import_node_path.join)(root,".claude");for(const name of names)if(folder=(0,import_node_path.join)(folder,name),import_node_fs.default.mkdirSync(folder,{recursive:!0}),import_node_fs.default.
lstatSync(folder).isSymbolicLink())throw new import_cli_check_print_shared.UserError(`${folder} is a symlink. Replace it with a folder.`);return folder}function driftFolder(root,...names){const folder=recordFolder(
root,"drift",...names),ignore=(0,import_node_path.join)(root,".claude","drift",".gitignore");return import_node_fs.default.lstatSync(ignore,{throwIfNoEntry:!1})||(0,import_local_write_whole_shared.writeWhole)(
ignore,DRIFT_GITIGNORE),folder}function keepOutOfGit(root,name){const folder=driftFolder(root,name),ignore=(0,import_node_path.join)(folder,".gitignore");import_node_fs.default.chmodSync(folder,448),!(import_node_fs.default.
lstatSync(ignore,{throwIfNoEntry:!1})?.isFile()&&import_node_fs.default.readFileSync(ignore,"utf8")===`*
`)&&(import_node_fs.default.rmSync(ignore,{force:!0}),import_node_fs.default.writeFileSync(ignore,`*
`))}0&&(module.exports={DRIFT_GITIGNORE,driftFolder,keepOutOfGit,linkOnTheWay,recordFolder,refuseTrackedLink});
