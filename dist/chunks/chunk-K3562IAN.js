import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import fs from"node:fs";import{homedir}from"node:os";import{dirname,join}from"node:path";async function readQueue(root){let folder=join(root,".claude","drift","queue");return!fs.existsSync(folder)||fs.
readdirSync(folder).length===0?{records:[],damaged:[]}:(await import("./reconcile-JE2CGUSI.js")).reconcile(root)}function queueRoot(from){let start=fs.realpathSync.native(from);for(let folder=start;folder!==
dirname(folder);folder=dirname(folder))if(fs.existsSync(join(folder,".git"))||folder!==homedir()&&fs.existsSync(join(folder,".claude","drift")))return folder;return start}export{readQueue,queueRoot};
