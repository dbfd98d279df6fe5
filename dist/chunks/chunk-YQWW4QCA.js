import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{posix}from"node:path";var MAX_LINK_HOPS=16,folderOf=path=>path.slice(0,Math.max(0,path.lastIndexOf("/"))),nameOf=path=>path.slice(path.lastIndexOf("/")+1),isWithin=(path,folder)=>folder===""||path===
folder||path.startsWith(`${folder}/`),ancestry=folder=>folder===""?[""]:[folder,...ancestry(folderOf(folder))];function joinPath(folder,relative){if(relative.startsWith("/"))return;let path=posix.join(
folder,relative).replace(/\/$/,"");if(!(path===".."||path.startsWith("../")))return path==="."?"":path}async function loadTree(snapshot){let{entries}=snapshot,folders=new Set([""]),linkPaths=[],submodules=[];
for(let[path,kind]of entries){for(let folder=folderOf(path);!folders.has(folder);folder=folderOf(folder))folders.add(folder);kind==="symlink"&&linkPaths.push(path),kind==="submodule"&&submodules.push(
path)}let targets=await snapshot.read(linkPaths),links=new Map(linkPaths.map(path=>[path,joinPath(folderOf(path),targets.get(path)?.text??"/")]));function real(path,hops=0){let link=links.size===0?void 0:
ancestry(path).find(prefix=>links.has(prefix));if(link===void 0)return path;let target=links.get(link);if(!(target===void 0||hops===MAX_LINK_HOPS))return real(`${target}${path.slice(link.length)}`.replace(
/^\//,""),hops+1)}return{folders,links,real,kindOf(name){let path=real(name);return path===void 0?"unknown":folders.has(path)||entries.get(path)==="submodule"?"folder":entries.has(path)?"file":submodules.
some(submodule=>isWithin(path,submodule))?"unknown":"missing"}}}export{folderOf,nameOf,isWithin,ancestry,joinPath,loadTree};
