'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{init:()=>init});module.exports=__toCommonJS(stdin_exports);var import_chunk_CYWNCDOD=require("./chunk-CYWNCDOD.js"),import_chunk_B3YFDRLV=require("./chunk-B3YFDRLV.js"),
import_chunk_I2CHOFP4=require("./chunk-I2CHOFP4.js"),import_chunk_OBZ6XM63=require("./chunk-OBZ6XM63.js"),import_chunk_6ZYCZEST=require("./chunk-6ZYCZEST.js"),import_chunk_LBZY3XGG=require("./chunk-LBZY3XGG.js"),
import_chunk_YOQII45J=require("./chunk-YOQII45J.js"),import_chunk_IEROZO6Q=require("./chunk-IEROZO6Q.js"),import_chunk_JKODH7IO=require("./chunk-JKODH7IO.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),
import_chunk_BYXBJQAS=require("./chunk-BYXBJQAS.js"),import_chunk_JGXJNLQ7=require("./chunk-JGXJNLQ7.js"),import_chunk_K6IJYGZM=require("./chunk-K6IJYGZM.js"),import_chunk_HQ3EGFPI=require("./chunk-HQ3EGFPI.js"),
import_chunk_YGW36SWL=require("./chunk-YGW36SWL.js"),import_chunk_AKQI5QTT=require("./chunk-AKQI5QTT.js"),import_chunk_UV6F7D6X=require("./chunk-UV6F7D6X.js"),import_chunk_ISKBX5O5=require("./chunk-ISKBX5O5.js"),
import_chunk_76OKFAYB=require("./chunk-76OKFAYB.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),
import_chunk_TJ2PZEDM=require("./chunk-TJ2PZEDM.js"),import_chunk_N4R3LVB3=require("./chunk-N4R3LVB3.js"),import_chunk_E66YD3QK=require("./chunk-E66YD3QK.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),
import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),import_node_fs2=__toESM(require("node:fs")),
import_node_path2=require("node:path"),import_node_fs3=__toESM(require("node:fs")),import_node_path3=require("node:path"),import_node_fs4=__toESM(require("node:fs")),import_node_path4=require("node:path"),
import_node_fs5=__toESM(require("node:fs")),import_node_path5=require("node:path"),import_node_path6=require("node:path"),import_node_crypto=require("node:crypto"),import_node_path7=require("node:path"),
import_node_path8=require("node:path"),import_node_path9=require("node:path"),import_node_fs6=__toESM(require("node:fs")),import_node_path10=require("node:path"),import_node_fs7=__toESM(require("node:fs")),
import_node_path11=require("node:path"),isLink=file=>import_node_fs2.default.lstatSync(file,{throwIfNoEntry:!1})?.isSymbolicLink()===!0;function realFile(file){if(import_node_fs2.default.existsSync(file))
return import_node_fs2.default.realpathSync.native(file);if(isLink(file))throw new import_chunk_NVEYS3IQ.UserError(`${file} is a symlink that leads nowhere. Mend or remove it.`);return(0,import_node_path2.join)(
realFile((0,import_node_path2.dirname)(file)),(0,import_node_path2.basename)(file))}function readDisk(file){let stats=import_node_fs2.default.statSync(realFile(file),{throwIfNoEntry:!1});if(!stats)return;
if(!stats.isFile())throw new import_chunk_NVEYS3IQ.UserError(`${file} is not a file. Move it out of the way.`);let bytes=import_node_fs2.default.readFileSync(file),text=bytes.toString();if(!bytes.equals(
Buffer.from(text)))throw new import_chunk_NVEYS3IQ.UserError(`${file} is not UTF-8. Save it as UTF-8.`);return text}function createDraft(){let written=new Map,read=file=>written.has(file)?written.get(
file)?.after:readDisk(file);return{read,write(file,text,purpose){let after=text??(isLink(file)?"":void 0);if(after===read(file))return;let earlier=written.get(file)?.purpose;written.set(file,{file,before:readDisk(
file),after,purpose:earlier?`${earlier}, ${purpose}`:purpose})},changes:()=>[...written.values()].filter(({before,after})=>before!==after)}}function removeEmptyFolders(folder,root){folder===root||!folder.
startsWith(root)||isLink(folder)||import_node_fs2.default.readdirSync(folder).length>0||(import_node_fs2.default.rmdirSync(folder),removeEmptyFolders((0,import_node_path2.dirname)(folder),root))}function writeChanges(changes,root){
for(let{file,after}of changes)after!==void 0?(0,import_chunk_JGXJNLQ7.writeFileSync)(realFile(file),after):(import_node_fs2.default.rmSync(file),removeEmptyFolders((0,import_node_path2.dirname)(file),
root))}var SETTINGS_PATH=".claude/settings.local.json",FOUND_EMPTY_PATH=".claude/drift/found-empty",containersOf=([section,list])=>[[section,list],[section],[]],nameOf=path=>`/${path.join("/")}`,isEmpty=(text,path)=>(0,import_chunk_CYWNCDOD.nodeAt)(
text,path)?.children?.length===0;function readSettings({root,draft},list){let text=draft.read((0,import_node_path3.join)(root,SETTINGS_PATH));if(!(text===void 0||(0,import_chunk_YGW36SWL.withoutBom)(text).
trim()==="")){(0,import_chunk_CYWNCDOD.assertJson)(text,SETTINGS_PATH);for(let path of containersOf(list)){let node=(0,import_chunk_CYWNCDOD.nodeAt)(text,path);if(!node)continue;let at=`${SETTINGS_PATH}\
:${(0,import_chunk_CYWNCDOD.lineAt)(text,node.offset)}`,type=path.length===list.length?"array":"object";if(node.type!==type)throw new import_chunk_NVEYS3IQ.UserError(`${at}: ${path.join(".")||"the top\
 level"} must be an ${type}.`);if(node.parent?.parent?.children?.some(other=>other!==node.parent&&other.children?.[0]?.value===path.at(-1)))throw new import_chunk_NVEYS3IQ.UserError(`${at}: ${path.join(
".")} is given twice. Merge the two.`)}return text}}function foundEmpty({root,draft}){let file=(0,import_node_path3.join)(root,FOUND_EMPTY_PATH);if(isLink(file))throw new import_chunk_NVEYS3IQ.UserError(
`${file} is a symlink. Remove it.`);return draft.read(file)?.split(`
`).filter(Boolean)??[]}function recordFoundEmpty({root,draft},names){let file=(0,import_node_path3.join)(root,FOUND_EMPTY_PATH),text=[...new Set(names)].map(name=>`${name}
`).join("");draft.write(file,text||void 0,"for --remove")}function fillList(setup,list,purpose,edit){let text=readSettings(setup,list),empty=text===void 0?[]:containersOf(list).filter(path=>isEmpty(text,
path));empty.length>0&&recordFoundEmpty(setup,[...foundEmpty(setup),...empty.map(nameOf)]),setup.draft.write((0,import_node_path3.join)(setup.root,SETTINGS_PATH),edit(text??`{}
`),purpose)}function clearList(setup,list,purpose,edit){let before=readSettings(setup,list);if(before===void 0)return;let text=edit(before);if(text===before)return;let file=(0,import_node_path3.join)(
setup.root,SETTINGS_PATH),found=foundEmpty(setup);for(let path of containersOf(list))isEmpty(text,path)&&!found.includes(nameOf(path))&&(text=(0,import_chunk_CYWNCDOD.removeAt)(text,path));let isSpent=isEmpty(
text,[])&&!found.includes(nameOf([]))&&!isLink(file);setup.draft.write(file,isSpent?void 0:text,purpose);let restored=containersOf(list).filter(path=>isEmpty(text,path));recordFoundEmpty(setup,found.filter(
name=>!restored.map(nameOf).includes(name)))}var MARK="--driftmend",ourHooks=(text,event)=>((0,import_chunk_CYWNCDOD.nodeAt)(text,["hooks",event])?.children??[]).flatMap((_,group)=>{let path=["hooks",
event,group,"hooks"];return((0,import_chunk_CYWNCDOD.nodeAt)(text,path)?.children??[]).map((_2,index)=>[...path,index])}).filter(path=>(0,import_chunk_CYWNCDOD.nodeAt)(text,[...path,"args",1])?.value===
MARK).reverse();function removeHook(text,path){let isAlone=(0,import_chunk_CYWNCDOD.nodeAt)(text,path.slice(0,-1))?.children?.length===1;return(0,import_chunk_CYWNCDOD.removeAt)(text,isAlone?path.slice(
0,-2):path)}var hookOn=(event,matcher,timeout=10)=>({install(setup){let{hook,choices}=setup;if(choices.hooks){if(!import_node_fs3.default.existsSync(hook))throw new import_chunk_NVEYS3IQ.UserError(`${hook}\
 is missing. Install Driftmend again, or pass --no-hooks.`);fillList(setup,["hooks",event],`${event} hook`,text=>{let ours=ourHooks(text,event);return ours.length>0?ours.reduce((mended,path)=>(0,import_chunk_CYWNCDOD.replaceAt)(
mended,[...path,"args",0],hook),text):(0,import_chunk_CYWNCDOD.appendItem)(text,["hooks",event],{matcher,hooks:[{type:"command",command:"node",args:[hook,MARK],timeout}]})})}},remove(setup){setup.choices.
hooks&&clearList(setup,["hooks",event],`${event} hook`,text=>ourHooks(text,event).reduce(removeHook,text))}});function askGit(file,args){let folder=(0,import_node_path4.dirname)(file);for(;!import_node_fs4.default.
existsSync(folder);)folder=(0,import_node_path4.dirname)(folder);return(0,import_chunk_76OKFAYB.gitOrUndefined)(folder,[...args,"--",file],{env:{GIT_LITERAL_PATHSPECS:"0"}})}function settingsIgnore(root){
let settings=realFile((0,import_node_path4.join)(root,SETTINGS_PATH)),lines=["# Added by driftmend init: this file holds a path on one machine.",`/${(0,import_node_path4.basename)(settings).replace(/[*?[\\]/g,
"\\$&")}`];return{settings,ignore:(0,import_node_path4.join)((0,import_node_path4.dirname)(settings),".gitignore"),lines}}var ignoredSettings={async install({root,choices,draft}){if(!choices.hooks)return;
let{settings,ignore,lines}=settingsIgnore(root);if(await askGit(settings,["ls-files"]))throw new import_chunk_NVEYS3IQ.UserError(`git tracks ${settings}, and the hooks would put this machine's path in\
to it. Run git rm --cached on it, or pass --no-hooks and use the plugin.`);if(await askGit(settings,["check-ignore"]))return;if(isLink(ignore))throw new import_chunk_NVEYS3IQ.UserError(`${ignore} is a\
 symlink, which git does not read. Replace it with a file.`);let text=draft.read(ignore)??"";(0,import_chunk_B3YFDRLV.removeLines)(text,lines)===text&&draft.write(ignore,(0,import_chunk_B3YFDRLV.appendLines)(
text,lines),"keeps your settings out of git")},remove({root,choices,draft}){let{ignore,lines}=settingsIgnore(root),text=draft.read(ignore);choices.hooks&&text&&draft.write(ignore,(0,import_chunk_B3YFDRLV.removeLines)(
text,lines),"the rule for your settings")}},PURPOSE="keeps captures and backups out of git",ignoredCaptures={install({root,draft}){let folder=(0,import_node_path4.join)(root,".claude","drift");if(isLink(
folder))throw new import_chunk_NVEYS3IQ.UserError(`${folder} is a symlink. Replace it with a folder.`);let ignore=(0,import_node_path4.join)(folder,".gitignore");draft.read(ignore)===void 0&&draft.write(
ignore,import_chunk_N4R3LVB3.DRIFT_GITIGNORE,PURPOSE)},remove({root,draft,notes}){let folder=(0,import_node_path4.join)(root,".claude","drift"),ignore=(0,import_node_path4.join)(folder,".gitignore");if((0,import_chunk_YGW36SWL.splitLines)(
draft.read(ignore)??"").join()!==(0,import_chunk_YGW36SWL.splitLines)(import_chunk_N4R3LVB3.DRIFT_GITIGNORE).join())return;let leaving=[ignore,...draft.changes().flatMap(({file,after})=>after===void 0?
[file]:[])];import_node_fs4.default.readdirSync(folder).every(name=>leaving.includes((0,import_node_path4.join)(folder,name)))?draft.write(ignore,void 0,PURPOSE):notes.push("The records in .claude/dri\
ft stay.")}},hasClaude=()=>(process.env.PATH??"").split(import_node_path5.delimiter).some(folder=>["claude","claude.exe"].some(name=>import_node_fs5.default.existsSync((0,import_node_path5.join)(folder,
name))));function gapOf(choices){let model=(0,import_chunk_I2CHOFP4.personalModel)(choices),id=choices.flag??choices.user.model??choices.config.model;if(id==="claude-cli")return hasClaude()?void 0:"cl\
aude is not on PATH. Install Claude Code and sign in.";if(!("unavailable"in model))return;let remedy=id==="off"?"":" Set ANTHROPIC_API_KEY, or add --model claude-cli to use your signed-in claude.";return`${model.
unavailable}.${remedy}`}var modelChoice={async install({config,choices,draft,warnings}){let{env}=process,user=await(0,import_chunk_UV6F7D6X.loadUserConfig)(env),file=(0,import_chunk_UV6F7D6X.userConfigPath)(
env);choices.model!==void 0&&draft.write(file,(0,import_chunk_B3YFDRLV.setKey)(draft.read(file)??"","model",choices.model),`model: ${choices.model}`);let gap=gapOf({flag:choices.model,user,config});gap&&
warnings.push(`Only the rules will run here, so contradictions go unnoticed: ${gap}`)},async remove({notes}){let{model}=await(0,import_chunk_UV6F7D6X.loadUserConfig)(process.env).catch(()=>({model:void 0}));
model&&notes.push(`Your choice of model stays in ${(0,import_chunk_UV6F7D6X.userConfigPath)(process.env)}: all your projects share it.`)}},changedLines=(before,after)=>(0,import_chunk_YGW36SWL.diffLines)(
before,after).filter(({added,removed})=>added||removed).flatMap(({added,value})=>(0,import_chunk_YGW36SWL.splitLines)(value).map(line=>`${added?"+":"-"}${line}
`)).join("");function outcomeOf({root,draft,warnings,notes},dryRun){let changes=draft.changes().map(({file,before,after,purpose})=>{let inside=(0,import_chunk_OGATKI3N.relativePath)(root,file);return{
path:inside.startsWith("../")||(0,import_node_path6.isAbsolute)(inside)?file:inside,action:before===void 0?"create":after===void 0?"delete":"update",purpose,diff:changedLines(before??"",after??"")}});
return{root,dryRun,changes,warnings,notes}}function outcomeText({dryRun,changes,warnings,notes}){let lines=changes.flatMap(({path,action,purpose,diff})=>[`${dryRun?`Would ${action}`:`${action[0]?.toUpperCase()}${action.
slice(1)}d`} ${import_chunk_LBZY3XGG.colors.bold((0,import_chunk_LBZY3XGG.printable)(path))}  ${import_chunk_LBZY3XGG.colors.dim((0,import_chunk_LBZY3XGG.printable)(purpose))}`,...(dryRun?(0,import_chunk_YGW36SWL.splitLines)(
diff):[]).map(line=>`    ${(line[0]==="+"?import_chunk_LBZY3XGG.colors.green:import_chunk_LBZY3XGG.colors.red)((0,import_chunk_LBZY3XGG.printable)(line))}`)]),advice=[...notes.map(import_chunk_LBZY3XGG.printable),
...warnings.map(warning=>import_chunk_LBZY3XGG.colors.yellow((0,import_chunk_LBZY3XGG.printable)(warning)))];return[lines.join(`
`)||"Nothing to change.",advice.join(`
`)].filter(Boolean).join(`

`)}var RULES=["Bash(*driftmend apply*)","Bash(*driftmend reject*)","Bash(*dist/cli.js apply*)","Bash(*dist/cli.js reject*)","Bash(*driftmend *--apply*)","Bash(*dist/cli.js *--apply*)","Edit(/.claude/d\
rift/queue/**)","Edit(/.claude/drift/repairs/**)"],ASK=["permissions","ask"],indexOf=(text,rule)=>(0,import_chunk_CYWNCDOD.nodeAt)(text,ASK)?.children?.findIndex(({value})=>value===rule)??-1,withRule=(text,rule)=>indexOf(
text,rule)===-1?(0,import_chunk_CYWNCDOD.appendItem)(text,ASK,rule):text,withoutRule=(text,rule)=>(0,import_chunk_CYWNCDOD.removeAt)(text,[...ASK,indexOf(text,rule)]),askRules={install:setup=>fillList(
setup,ASK,"ask rules",text=>RULES.reduce(withRule,text)),remove:setup=>clearList(setup,ASK,"ask rules",text=>RULES.reduce(withoutRule,text))},shellWord=text=>`'${text.replaceAll("'","'\\''")}'`,string=text=>`\
<string>${text.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;")}</string>`,rows=items=>items.join(`
    `),launchd=({name,command,env:variables},env)=>{let library=(0,import_node_path8.join)((0,import_chunk_UV6F7D6X.homeFolder)(env),"Library"),file=(0,import_node_path8.join)(library,"LaunchAgents",`${name}\
.plist`),log=string((0,import_node_path8.join)(library,"Logs",`${name}.log`)),text=`<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(name)}
  <key>ProgramArguments</key>
  <array>
    ${rows(command.map(string))}
  </array>
  <key>EnvironmentVariables</key>
  <dict>
    ${rows(Object.entries(variables).map(([key,value])=>`<key>${key}</key>${string(value)}`))}
  </dict>
  <key>StartCalendarInterval</key>
  <dict>
    <key>Weekday</key><integer>0</integer>
    <key>Hour</key><integer>8</integer>
    <key>Minute</key><integer>30</integer>
  </dict>
  <key>RunAtLoad</key><false/>
  <key>StandardOutPath</key>${log}
  <key>StandardErrorPath</key>${log}
</dict>
</plist>
`,stop=`launchctl bootout gui/$(id -u)/${name}`;return{files:[[file,text]],start:`${stop} 2>/dev/null; launchctl bootstrap gui/$(id -u) ${shellWord(file)}`,stop}},quoted=text=>`"${text.replace(/["\\]/g,
"\\$&").replaceAll("%","%%")}"`,argument=text=>quoted(text).replace(/\$/g,"$&$&"),systemd=({name,command,env:variables},env)=>{let folder=(0,import_node_path9.join)((0,import_chunk_UV6F7D6X.configFolder)(
env),"systemd","user"),service=`[Unit]
Description=Driftmend's weekly audit

[Service]
Type=oneshot
${Object.entries(variables).map(([key,value])=>`Environment=${quoted(`${key}=${value}`)}`).join(`
`)}
ExecStart=${command.map(argument).join(" ")}
# A red audit exits with 1.
SuccessExitStatus=1
`,timer=`[Unit]
Description=Driftmend's weekly audit

[Timer]
OnCalendar=Sun 08:30
Persistent=true

[Install]
WantedBy=timers.target
`,link=shellWord((0,import_node_path9.join)(folder,"timers.target.wants",`${name}.timer`));return{files:[[(0,import_node_path9.join)(folder,`${name}.service`),service],[(0,import_node_path9.join)(folder,
`${name}.timer`),timer]],start:`systemctl --user daemon-reload && systemctl --user enable --now ${name}.timer`,stop:`systemctl --user stop ${name}.timer; rm -f ${link}; systemctl --user daemon-reload`}},
SCHEDULERS={darwin:launchd,linux:systemd};function searchPath(root){let isOwn=folder=>(0,import_node_path7.isAbsolute)(folder)&&!folder.split(import_node_path7.sep).includes("node_modules")&&!(folder+
import_node_path7.sep).startsWith(root+import_node_path7.sep),own=(process.env.PATH??"").split(import_node_path7.delimiter).filter(isOwn);return[...new Set([...own,(0,import_node_path7.dirname)(process.
execPath),"/usr/bin","/bin"])].join(import_node_path7.delimiter)}function jobFor({root,hook,choices:{apply,publish}}){let{env}=process,project=((0,import_node_path7.basename)(root).match(/[a-z\d]+/gi)??
[]).join("-").slice(0,40),hash=(0,import_node_crypto.createHash)("sha256").update(root).digest("hex").slice(0,8),flags=[...apply?["--apply"]:[],...publish?["--publish"]:[]];return{name:["driftmend-aud\
it",project,hash].filter(Boolean).join("-"),command:["/usr/bin/env","node",(0,import_node_path7.join)((0,import_node_path7.dirname)(hook),"cli.js"),"audit",root,...flags],env:{PATH:searchPath(root),HOME:(0,import_chunk_UV6F7D6X.homeFolder)(
env),...env.XDG_CONFIG_HOME&&{XDG_CONFIG_HOME:(0,import_chunk_UV6F7D6X.configFolder)(env)}}}}function writeJob({draft},files){let changed=files.filter(([file,text])=>draft.read(file)!==text);for(let[file,
text]of changed)draft.write(file,text,"the audit on Sundays at 08:30");return changed.length>0}async function warningsFor({config,choices,hook},{start},isNew){let model=choices.model??(await(0,import_chunk_UV6F7D6X.loadUserConfig)(
process.env)).model;return[isNew&&`The schedule, as it is now, starts once you run:
  ${start}`,choices.apply&&"It will change instruction files in this project and in ~/.claude without asking, with backups.",choices.publish&&`${choices.ledger??config.ledger?"Run":"Add --ledger, and \
run"} \`driftmend audit --collect-only --publish\` once: a schedule cannot ask for your consent.`,model!=="claude-cli"&&model!=="off"&&"No key is written into a schedule, so it will make only the repa\
irs that need no model. --model claude-cli gives it one.",hook.split(import_node_path7.sep).includes("_npx")&&"It runs from npx's cache, which npm may clear. Install Driftmend and run this again."].filter(
warning=>typeof warning=="string")}function remove(setup){let scheduled=SCHEDULERS[process.platform]?.(jobFor(setup),process.env);scheduled&&writeJob(setup,scheduled.files.map(([file])=>[file,void 0]))&&
setup.warnings.push(`The schedule runs on until you log out, or run:
  ${scheduled.stop}`)}var schedule={async install(setup){let{schedule:isWanted,apply,publish}=setup.choices;if(!isWanted&&(apply||publish))throw new import_chunk_NVEYS3IQ.UserError("--apply and --publ\
ish are for the schedule. Add --schedule.");if(isWanted===!1&&remove(setup),!isWanted)return;let scheduler=SCHEDULERS[process.platform];if(!scheduler)throw new import_chunk_NVEYS3IQ.UserError("--sched\
ule needs launchd or systemd. Have this system's scheduler run `driftmend audit DIR`.");let job=jobFor(setup);if(new RegExp("\\p{Cc}","u").test([...job.command,...Object.values(job.env)].join("")))throw new import_chunk_NVEYS3IQ.UserError(
"A schedule cannot hold the control character in this project's path or in PATH. Rename that folder.");let scheduled=scheduler(job,process.env);setup.warnings.push(...await warningsFor(setup,scheduled,
writeJob(setup,scheduled.files)))},remove},entry=hookOn("Stop",void 0,1200);async function setSwitch({root,draft},on){let{env}=process,real=(0,import_chunk_UV6F7D6X.resolveUserPath)(".",root,env),{projects}=await(0,import_chunk_UV6F7D6X.loadUserConfig)(
env),folder=Object.keys(projects).find(key=>(0,import_chunk_UV6F7D6X.resolveUserPath)(key,root,env)===real)??real;if(on===(projects[folder]?.stopHook??!1))return;let file=(0,import_chunk_UV6F7D6X.userConfigPath)(
env),text=draft.read(file)??"",path=["projects",folder,"stopHook"];draft.write(file,on?(0,import_chunk_B3YFDRLV.setNested)(text,path,!0):(0,import_chunk_B3YFDRLV.removeNested)(text,path),`Stop hook ${on?
"on":"off"}`)}var stopHook={async install(setup){let{root,choices,warnings}=setup,{env}=process,settings=(0,import_chunk_UV6F7D6X.projectSettings)(await(0,import_chunk_UV6F7D6X.loadUserConfig)(env),root,
env);if(choices.stopHook!==void 0&&await setSwitch(setup,choices.stopHook),choices.stopHook===!1)return entry.remove(setup);(choices.stopHook??settings.stopHook)&&(await entry.install(setup),!settings.
verify&&!settings.accept&&!import_node_fs6.default.existsSync((0,import_node_path10.join)(root,".claude/scripts/verify.sh"))&&warnings.push(`The Stop hook has no check to run. Set verify for this proj\
ect in ${(0,import_chunk_UV6F7D6X.userConfigPath)(env)}, or write .claude/scripts/verify.sh.`))},async remove(setup){await entry.remove(setup),setup.choices.hooks&&await setSwitch(setup,!1).catch(error=>setup.
warnings.push(`stopHook was left as it is: ${error.message}`))}},driftmend_default=`name: Driftmend

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions:
  pull-requests: write # the review, and answers to commands
  contents: write # \`/driftmend apply\`, resolving threads and the ledger; \`read\` is enough without them
  actions: write # running the check again after \`/driftmend reject\`; optional

jobs:
  review:
    # Ordinary comments start no runner.
    if: >-
      github.event_name == 'pull_request' ||
      (contains(github.event.comment.body, '/driftmend') && github.event.comment.user.type != 'Bot' &&
      (github.event.pull_request || github.event.issue.pull_request))
    # The job for a comment or for closing passes whatever is open, so it must not have the name of the check.
    name: \${{ github.event_name == 'pull_request' && github.event.action != 'closed' && 'review' || 'command' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    # One run at a time for each pull request, and none is dropped.
    concurrency:
      group: driftmend-\${{ github.event.pull_request.number || github.event.issue.number }}
      queue: max
    steps:
      - uses: driftmend/driftmend@v0
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`,driftmend_audit_default=`name: Driftmend audit

on:
  schedule:
    - cron: "30 8 * * 0" # Sunday, 08:30 UTC
  workflow_dispatch:

permissions: {}

# Two audits at once would race for one pull request.
concurrency:
  group: driftmend-audit

jobs:
  audit:
    name: audit
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # the repair's branch, the ledger, and asking the App
      pull-requests: write # the repair; not needed with \`audit.deliver: app\`
      issues: write # what needs a human; not needed with \`audit.deliver: app\`
    steps:
      - uses: driftmend/driftmend@v0
        with:
          mode: audit
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          discord-webhook: \${{ secrets.DRIFTMEND_DISCORD_WEBHOOK }}
          slack-webhook: \${{ secrets.DRIFTMEND_SLACK_WEBHOOK }}
`,FOLDER=".github/workflows",sameLines=(a,b)=>(0,import_chunk_YGW36SWL.splitLines)(a).join(`
`)===(0,import_chunk_YGW36SWL.splitLines)(b).join(`
`);function workflowsIn(root){let folder=(0,import_node_path11.join)(root,FOLDER);return import_node_fs7.default.existsSync(folder)?import_node_fs7.default.readdirSync(folder,{withFileTypes:!0}).filter(
entry2=>entry2.isFile()&&/\.ya?ml$/.test(entry2.name)).map(({name})=>[`${FOLDER}/${name}`,import_node_fs7.default.readFileSync((0,import_node_path11.join)(folder,name),"utf8")]):[]}var runsDriftmend=text=>(0,import_chunk_YGW36SWL.splitLines)(
text).some(line=>/^[ -]*uses: +["']?[\w.-]+\/driftmend@/.test(line));function workflow(name,text,trigger,purpose){let path=`${FOLDER}/${name}`;return{install({root,inGit,choices,draft,notes}){if(!choices.
workflow)return;let found=draft.read((0,import_node_path11.join)(root,path)),[twin]=workflowsIn(root).find(([,other])=>runsDriftmend(other)&&trigger.test(other))??[];found!==void 0?sameLines(found,text)||
notes.push(`${path} differs from ours and was kept. Delete it to get ours.`):twin?notes.push(`${twin} runs Driftmend already, so ${path} was left out.`):inGit?(draft.write((0,import_node_path11.join)(
root,path),text,purpose),notes.push(`Commit ${path}. Without the repository secret ANTHROPIC_API_KEY it runs only the rules.`)):notes.push(`This is not a git repository, so ${path} was left out.`)},remove({
root,choices,draft,notes}){let found=choices.workflow?draft.read((0,import_node_path11.join)(root,path)):void 0;found!==void 0&&(sameLines(found,text)?draft.write((0,import_node_path11.join)(root,path),
void 0,purpose):notes.push(`${path} differs from ours and was kept.`))}}}var reviewWorkflow=workflow("driftmend.yml",driftmend_default,/pull_request/,"reviews pull requests"),auditWorkflow=workflow("d\
riftmend-audit.yml",driftmend_audit_default,/\bmode: +["']?audit/,"the weekly audit"),PIECES=[reviewWorkflow,auditWorkflow,import_chunk_B3YFDRLV.ledger,import_chunk_B3YFDRLV.healPush,ignoredCaptures,ignoredSettings,
hookOn("PreToolUse","Edit|Write|MultiEdit"),hookOn("SessionStart"),stopHook,askRules,modelChoice,schedule];function installedHook(root){let hook=(0,import_node_path.join)((0,import_node_path.dirname)(
import_node_fs.default.realpathSync.native(process.argv[1]??"")),"hook.js"),linked=(0,import_node_path.join)(root,"node_modules","driftmend","dist","hook.js");return import_node_fs.default.existsSync(
linked)&&import_node_fs.default.realpathSync.native(linked)===hook?linked:hook}var WRITTEN=[".claude/settings.local.json",".github/workflows/driftmend.yml",".github/workflows/driftmend-audit.yml",import_chunk_HAONOCFU.CONFIG_PATH];
async function init(path,options){if(options.model?.trim()==="")throw new import_chunk_NVEYS3IQ.UserError('--model needs a model id, "claude-cli" or "off".');let{root,config,history}=await(0,import_chunk_OBZ6XM63.openProject)(
path);for(let step of WRITTEN.flatMap(file=>(0,import_chunk_TJ2PZEDM.ancestry)(file)))(0,import_chunk_N4R3LVB3.refuseTrackedLink)(root,step);let setup={root,inGit:history!==import_chunk_JKODH7IO.NO_HISTORY,
config,choices:options,hook:installedHook(root),draft:createDraft(),warnings:[],notes:[]};if(options.remove)for(let piece of PIECES.toReversed())await piece.remove(setup);else{process.stdin.isTTY&&process.
stdout.isTTY&&options.format==="text"&&(setup.choices=await(await Promise.resolve().then(()=>__toESM(require("./questions-P3ZP4XDX.js")))).askChoices(setup));for(let piece of PIECES)await piece.install(
setup);options.hooks&&setup.hook.split(import_node_path.sep).includes("_npx")&&setup.warnings.push("The hooks run from npx's cache, which npm may clear. Install Driftmend and run init again.")}options.
dryRun||writeChanges(setup.draft.changes(),root);let outcome=outcomeOf(setup,options.dryRun===!0);return options.format==="json"?(0,import_chunk_LBZY3XGG.printJson)(outcome):console.log(outcomeText(outcome)),
0}0&&(module.exports={init});
