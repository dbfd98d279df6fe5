import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{fields,git,gitBytes}from"./chunk-4DB45B5W.js";import{cachedSnapshot,contentOf,kindOfMode}from"./chunk-3ALWMTFS.js";async function readBlobs(root,ids,paths){let output=await gitBytes(root,["cat-file","--batch"],{input:paths.map(path=>`${ids.get(path)}
`).join("")}),contents=new Map,offset=0;for(let path of paths){let start=output.indexOf(`
`,offset)+1,[,,size]=output.toString("utf8",offset,start).split(" ");if(offset=start,size===void 0)continue;let end=start+Number(size);contents.set(path,contentOf(end-start,()=>output.subarray(start,end))),
offset=end+1}return contents}async function commitSnapshot(root,commit){let entries=new Map,ids=new Map;for(let row of fields(await git(root,["ls-tree","-r","-z","--full-tree",commit]))){let tab=row.indexOf(
"	"),path=row.slice(tab+1);entries.set(path,kindOfMode(row.slice(0,6))),ids.set(path,row.slice(row.lastIndexOf(" ",tab)+1,tab))}return cachedSnapshot(entries,paths=>readBlobs(root,ids,paths))}export{commitSnapshot};
