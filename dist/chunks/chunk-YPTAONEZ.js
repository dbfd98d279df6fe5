import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{LEDGER_BRANCH}from"./chunk-AJPYP5RC.js";import{writeFileSync}from"./chunk-JNLFQKY2.js";import{commitSnapshot}from"./chunk-F6IH36QM.js";import{folderSnapshot,gitOrUndefined}from"./chunk-4DB45B5W.js";
import{driftFolder}from"./chunk-42N4T4EY.js";import fs from"node:fs";import{join}from"node:path";var localRecords=root=>folderSnapshot(join(root,".claude"),"drift/");function writeRecords(root,patch){for(let[path,text]of patch){let[,...folders]=path.split("/"),name=folders.pop()??"",file=join(driftFolder(
root,...folders),name);(text===null||fs.lstatSync(file,{throwIfNoEntry:!1})?.isSymbolicLink())&&fs.rmSync(file,{force:!0}),text!==null&&writeFileSync(file,text)}}async function fetchedLedger(root){let refs=[
`refs/remotes/*/${LEDGER_BRANCH}`,`refs/heads/${LEDGER_BRANCH}`],commit=await gitOrUndefined(root,["for-each-ref","--sort=-committerdate","--count=1","--format=%(objectname)",...refs]);return commit?commitSnapshot(
root,commit):void 0}export{localRecords,writeRecords,fetchedLedger};
