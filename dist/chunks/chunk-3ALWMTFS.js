import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
function cachedSnapshot(entries,load){let batches=new Map;return{entries,async read(paths){let readable=[...new Set(paths)].filter(path=>entries.has(path)&&entries.get(path)!=="submodule"),unread=readable.
filter(path=>!batches.has(path));if(unread.length>0){let batch=load(unread);for(let path of unread)batches.set(path,batch)}let contents=new Map;for(let path of readable){let content=(await batches.get(
path))?.get(path);content&&contents.set(path,content)}return contents}}}async function readText(snapshot,path){return(await snapshot.read([path])).get(path)?.text}var contentOf=(bytes,read)=>bytes>1048576?
{bytes}:{bytes,text:read().toString()};function kindOfMode(mode){return mode==="120000"?"symlink":mode==="160000"?"submodule":"file"}export{cachedSnapshot,readText,contentOf,kindOfMode};
