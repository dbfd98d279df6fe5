import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{cachedSnapshot}from"./chunk-3ALWMTFS.js";import{isWithin}from"./chunk-YQWW4QCA.js";var NO_HISTORY={removedFiles:async()=>[],removals:async()=>[]};function historyWith(files,earlier){let removed=files.flatMap(({path,status,from})=>from!==void 0?[{path:from,renamedTo:path,inChange:!0}]:
status==="deleted"?[{path,inChange:!0}]:[]);return{removedFiles:async()=>[...removed.map(({path})=>path),...await earlier.removedFiles()],removals:async paths=>[...removed.filter(removal=>paths.some(path=>isWithin(
removal.path,path))),...await earlier.removals(paths)]}}function overlay(snapshot,patch){let entries=new Map(snapshot.entries);for(let[path,text]of patch)text===null?entries.delete(path):entries.set(path,"file");return cachedSnapshot(entries,async paths=>{
let contents=new Map(await snapshot.read(paths.filter(path=>!patch.has(path))));for(let path of paths){let text=patch.get(path);typeof text=="string"&&contents.set(path,{bytes:Buffer.byteLength(text),
text})}return contents})}export{NO_HISTORY,historyWith,overlay};
