import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{UserError}from"./chunk-4WKXXERJ.js";import fs from"node:fs";import{join}from"node:path";var DRIFT_GITIGNORE=`/*
!/.gitignore
!/queue/
!/events/
`;function driftFolder(root,...names){let folder=join(root,".claude");for(let name of["drift",...names])if(folder=join(folder,name),fs.mkdirSync(folder,{recursive:!0}),fs.lstatSync(folder).isSymbolicLink())
throw new UserError(`${folder} is a symlink. Replace it with a folder.`);let ignore=join(root,".claude","drift",".gitignore");return fs.lstatSync(ignore,{throwIfNoEntry:!1})||fs.writeFileSync(ignore,DRIFT_GITIGNORE),
folder}export{DRIFT_GITIGNORE,driftFolder};
