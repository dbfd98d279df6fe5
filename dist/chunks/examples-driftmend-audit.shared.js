'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{SETTINGS_PATH:()=>SETTINGS_PATH,actionSteps:()=>actionSteps,askRules:()=>askRules,auditWorkflow:()=>auditWorkflow,brokenSchedule:()=>brokenSchedule,copyInstallation:()=>copyInstallation,
createDraft:()=>createDraft,gateIn:()=>gateIn,hasAskRules:()=>hasAskRules,healWorkflow:()=>healWorkflow,hookCommands:()=>hookCommands,hooks:()=>hooks,installedHook:()=>installedHook,isInNpxCache:()=>isInNpxCache,
isLink:()=>isLink,isOwnToken:()=>isOwnToken,lastingHook:()=>lastingHook,modelChoice:()=>modelChoice,modelGap:()=>modelGap,namedWorkflows:()=>namedWorkflows,realFile:()=>realFile,reviewWorkflow:()=>reviewWorkflow,
runsDriftmend:()=>runsDriftmend,schedule:()=>schedule,stopCheckGap:()=>stopCheckGap,stopHook:()=>stopHook,withRerun:()=>withRerun,workflowsIn:()=>workflowsIn,writeChanges:()=>writeChanges});module.exports=
__toCommonJS(stdin_exports);var import_setup_init_lines_shared=require("./setup-init-lines.shared.js"),import_text_json_shared=require("./text-json.shared.js"),import_package_shared=require("./package.shared.js"),
import_config_heal_workflow_shared=require("./config-heal-workflow.shared.js"),import_heal_stop_limits_shared=require("./heal-stop-limits.shared.js"),import_heal_local_checks_shared=require("./heal-local-checks.shared.js"),
import_lib_yaml_dist_compose_compose_collection_shared=require("./lib-yaml-dist-compose-compose-collection.shared.js"),import_local_write_whole_shared=require("./local-write-whole.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),
import_runtime=require("./runtime.js"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),import_node_crypto=require("node:crypto"),import_node_fs2=__toESM(require("node:fs")),
import_node_path2=require("node:path"),import_node_path3=require("node:path"),import_node_path4=require("node:path"),import_node_fs3=__toESM(require("node:fs")),import_node_path5=require("node:path"),
import_node_fs4=__toESM(require("node:fs")),import_node_path6=require("node:path"),import_node_crypto2=require("node:crypto"),import_node_fs5=__toESM(require("node:fs")),import_node_path7=require("node:path"),
import_node_path8=require("node:path"),import_node_path9=require("node:path"),isLink=file=>import_node_fs.default.lstatSync(file,{throwIfNoEntry:!1})?.isSymbolicLink()===!0;function realFile(file){if(import_node_fs.default.
existsSync(file))return import_node_fs.default.realpathSync.native(file);if(isLink(file))throw new import_cli_check_print_shared.UserError(`${file} is a symlink that leads nowhere. Mend or remove it.`);
return(0,import_node_path.join)(realFile((0,import_node_path.dirname)(file)),(0,import_node_path.basename)(file))}function readDisk(file){const stats=import_node_fs.default.statSync(realFile(file),{throwIfNoEntry:!1});
if(!stats)return;if(!stats.isFile())throw new import_cli_check_print_shared.UserError(`${file} is not a file. Move it out of the way.`);const bytes=import_node_fs.default.readFileSync(file),text=bytes.
toString();if(!bytes.equals(Buffer.from(text)))throw new import_cli_check_print_shared.UserError(`${file} is not UTF-8. Save it as UTF-8.`);return text}function createDraft(){const written=new Map,read=file=>written.
has(file)?written.get(file)?.after:readDisk(file);return{read,write(file,text,purpose){const after=text??(isLink(file)?"":void 0);if(after===read(file))return;const earlier=written.get(file)?.purpose;
written.set(file,{file,before:readDisk(file),after,purpose:earlier?`${earlier}, ${purpose}`:purpose})},changes:()=>[...written.values()].filter(({before,after})=>before!==after)}}function removeEmptyFolders(folder,root){
folder===root||!(0,import_cli_check_print_shared.holds)(root,folder)||isLink(folder)||import_node_fs.default.readdirSync(folder).length>0||(import_node_fs.default.rmdirSync(folder),removeEmptyFolders(
(0,import_node_path.dirname)(folder),root))}function writeChanges(changes,root){for(const{file,after}of changes)after!==void 0?(0,import_local_write_whole_shared.writeWhole)(realFile(file),after):(import_node_fs.default.
rmSync(file),removeEmptyFolders((0,import_node_path.dirname)(file),root))}var driftmend_default=`name: Driftmend

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions: {}

# A waiting run gives way only to a newer one of its kind, which does the work of both.
concurrency:
  group: >-
    driftmend-\${{ github.event.pull_request.number || github.event.issue.number }}-\${{
    github.event_name == 'pull_request' && 'pull' ||
    contains(github.event.comment.body, '/driftmend') && github.event.comment.user.type != 'Bot' && 'command' ||
    github.run_id }}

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
    # Reviews and commands take turns.
    concurrency:
      group: driftmend-\${{ github.event.pull_request.number || github.event.issue.number }}
    permissions:
      pull-requests: write # the review, and answers to commands
      contents: write # resolving mended threads, \`/driftmend apply\` and the ledger; \`read\` is enough without them
      # actions: write # only with \`fail-on\`: runs the check again after \`/driftmend reject\`
    steps:
      - uses: driftmend/driftmend@v0 # zizmor: ignore[unpinned-uses] until you pin the commit that you trust
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env] an environment would mark every pull request as deployed
          # read-code: true # the model also checks the documents against the source code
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
    environment: driftmend-audit # may hold the secrets, and keep them to the default branch
    permissions:
      contents: write # the repair's branch, the ledger, and asking the App
      pull-requests: write # the repair; not needed with \`audit.deliver: app\`
      issues: write # what needs a human; not needed with \`audit.deliver: app\`
    steps:
      - uses: driftmend/driftmend@v0 # zizmor: ignore[unpinned-uses] until you pin the commit that you trust
        with:
          mode: audit
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          # read-code: true # the model also checks the documents against the source code
          discord-webhook: \${{ secrets.DRIFTMEND_DISCORD_WEBHOOK }}
          slack-webhook: \${{ secrets.DRIFTMEND_SLACK_WEBHOOK }}
`,GATE=/^ +fail-on: (never|hard|soft) # set by driftmend init\r?\n/m,RERUN=/^( +)(?:# )?(actions: write # only with `fail-on`)/m,gateIn=text=>GATE.exec(text)?.[1],withRerun=(text,isOn)=>text.replace(RERUN,
isOn?"$1$2":"$1# $2"),withoutGate=text=>gateIn(text)?withRerun(text.replace(GATE,""),!1):text,FOLDER=".github/workflows",COMMIT="Commit the workflows. They use a model only if you add the repository s\
ecret ANTHROPIC_API_KEY.",digestOf=text=>(0,import_node_crypto.createHash)("sha256").update((0,import_cli_check_print_shared.splitLines)(`${withoutGate(text).trimEnd()}
`).join(`
`)).digest("hex").slice(0,16),EARLIER=["82834f68e9ea1d8b","596a537ac47e48f5","91c1d4ed9927ffb2","5057e1e0f7c44693"],SHORT=["a07b31bbd7dfa785","4df903e771425374","613a55f130c1cdbe"];function workflowsIn(root){
const folder=(0,import_node_path2.join)(root,FOLDER);return import_node_fs2.default.existsSync(folder)?import_node_fs2.default.readdirSync(folder,{withFileTypes:!0}).filter(entry=>entry.isFile()&&/\.ya?ml$/.
test(entry.name)).map(({name})=>[`${FOLDER}/${name}`,import_node_fs2.default.readFileSync((0,import_node_path2.join)(folder,name),"utf8")]):[]}var runsDriftmend=text=>(0,import_cli_check_print_shared.splitLines)(
text).some(line=>/^[ -]*uses: +["']?[\w.-]+\/driftmend@/.test(line)),FIX_MODE=/\bmode: +["']?fix\b/gi,runsFixers=text=>runsDriftmend(text)&&text.search(FIX_MODE)>=0,onlyFixes=text=>(0,import_cli_check_print_shared.splitLines)(
text).filter(runsDriftmend).length<=(text.match(FIX_MODE)??[]).length;function workflow(name,text,trigger,purpose){const path=`${FOLDER}/${name}`;return{install({root,inGit,choices,draft,notes}){if(!choices.
workflow)return;const found=draft.read((0,import_node_path2.join)(root,path)),[twin]=workflowsIn(root).find(([,other])=>runsDriftmend(other)&&!onlyFixes(other)&&trigger.test(other))??[],[short]=workflowsIn(
root).find(([,other])=>SHORT.includes(digestOf(other))&&trigger.test(other))??[];short&&(short===path||found===void 0)?(draft.write((0,import_node_path2.join)(root,short),text,purpose),notes.push(`Com\
mit ${short}: it was the README's short workflow, and now also hears /driftmend commands, with contents: write.`)):found!==void 0?EARLIER.includes(digestOf(found))?(draft.write((0,import_node_path2.join)(
root,path),text,purpose),notes.push(`Commit ${path}: an earlier Driftmend wrote it, and it was brought up to date.`),found.includes("actions: write")&&(choices.failOn??gateIn(found)??"never")==="never"&&
notes.push(`${path} no longer has actions: write. Put it back if you set fail-on.`)):digestOf(found)!==digestOf(text)&&!(choices.failOn&&text===driftmend_default)&&notes.push(`${path} differs from our\
s and was kept. Delete it to get ours.`):twin?notes.push(`${twin} runs Driftmend already, so ${path} was left out.`):inGit?(draft.write((0,import_node_path2.join)(root,path),text,purpose),notes.includes(
COMMIT)||notes.push(COMMIT)):notes.push(`This is not a git repository, so ${path} was left out.`)},remove({root,choices,draft,notes}){const found=choices.workflow?draft.read((0,import_node_path2.join)(
root,path)):void 0;found!==void 0&&([digestOf(text),...EARLIER].includes(digestOf(found))?draft.write((0,import_node_path2.join)(root,path),void 0,purpose):notes.push(`${path} differs from ours and wa\
s kept.`))}}}var reviewWorkflow=workflow("driftmend.yml",driftmend_default,/pull_request/,"reviews pull requests"),auditWorkflow=workflow("driftmend-audit.yml",driftmend_audit_default,/\bmode: +["']?audit/,
"the weekly audit"),driftmend_heal_default=`# Keep this file's name: .github/workflows/driftmend-heal.yml
name: Driftmend heal

on: # zizmor: ignore[dangerous-triggers] nothing is checked out, and none of the project's code runs here
  workflow_run:
    workflows: ["CI"] # the \`name:\` of each workflow to heal; no other is touched
    types: [completed]
  issue_comment:
    types: [created]
  schedule:
    - cron: "17 */4 * * *" # takes up what no event told of
  workflow_dispatch:

permissions: {}

jobs:
  heal:
    name: heal
    # An ordinary green run, or an ordinary comment, starts no runner.
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
      github.event.workflow_run.conclusion == 'failure' || github.event.workflow_run.conclusion == 'timed_out' ||
      github.event.workflow_run.run_attempt > 1 ||
      startsWith(github.event.workflow_run.head_branch, 'driftmend/heal/') ||
      (contains(github.event.comment.body, '/driftmend') && github.event.comment.user.type != 'Bot')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Runs take turns. Each also does the work of those that GitHub dropped while they waited.
    concurrency:
      group: driftmend-heal
    permissions:
      actions: write # reading logs, the re-run, and dispatching CI
      contents: write # its state, and the branches of a fix
      issues: write # what needs a person
      pull-requests: write # the status comment, and the fix
    steps:
      - uses: driftmend/driftmend@v0 # zizmor: ignore[unpinned-uses] until you pin the commit that you trust
        with:
          mode: heal
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env] an environment would record every run as a deployment
`,import_yaml=(0,import_runtime.__toESM)((0,import_lib_yaml_dist_compose_compose_collection_shared.require_dist)(),1),driftmend_fix_default=`# Add the last two steps to a job of your own CI. The heal \
workflow or the App delivers the patch.
name: CI

on:
  pull_request:

permissions: {}

jobs:
  lint:
    name: lint
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read # the checkout
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false
      - run: npm ci
      - run: npm run lint
      - id: fix
        if: failure()
        uses: driftmend/driftmend@v0 # zizmor: ignore[unpinned-uses] until you pin the commit that you trust
        with:
          mode: fix
          run: npm run lint
          github-token: "" # it needs none
      - if: failure() && steps.fix.outputs.patch
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: driftmend-fix-\${{ job.check_run_id }}
          path: \${{ steps.fix.outputs.patch }}
          retention-days: 7
`,EXAMPLE_CHECK=`run: npm run lint
`,STEPS=driftmend_fix_default.slice(driftmend_fix_default.indexOf("      - id: fix")),CHECKS_STYLE=/\b(?:lint|format|fmt|prettier|eslint|biome|ruff|black|gofmt|clippy|rubocop)\b/,UNFIT=/\b(?:install|add)\b|\$|\n./;
function styleCheckIn(workflows){for(const[path,{defaults,jobs}]of workflows)for(const job of jobs){const checks=job.steps.flatMap(step=>{const isElsewhere=JSON.stringify([defaults,job.defaults,step]).
includes("working-directory");return step.run&&CHECKS_STYLE.test(step.run)&&!UNFIT.test(step.run)&&!isElsewhere?step.run.trim():[]});if(checks.length>0)return{place:`the job \`${job.id}\` in ${path}`,
check:checks.join(" && ")}}}function fixStepsNote(workflows){const found=styleCheckIn(workflows),place=found?.place??"the job that checks formatting, with its command as `run`",steps=found?STEPS.replace(
EXAMPLE_CHECK,()=>(0,import_yaml.stringify)({run:found.check},{lineWidth:0})):STEPS;return`To get your formatter's and linter's fixes with no key, add these steps to the end of ${place}:

${steps}`}var PURPOSE="heals failing CI",NAMES=/(?<=^ {4}workflows: )\[.*\](?= #)/m,CI_EVENTS=["push","pull_request","schedule"];function parsedWorkflows(root){return workflowsIn(root).flatMap(([path,
text])=>{try{return[[path,(0,import_config_heal_workflow_shared.parseWorkflow)(text,path)]]}catch(error){if(error instanceof import_cli_check_print_shared.UserError)return[];throw error}})}var isCi=([
path,{on}])=>CI_EVENTS.some(event=>on[event])&&!(0,import_config_heal_workflow_shared.isOurWorkflow)(path),namedWorkflows=root=>parsedWorkflows(root).map(([path,workflow2])=>({name:workflow2.name??path,
isCi:isCi([path,workflow2])})),asPattern=name=>JSON.stringify(name.replace(/[\\*?+[\]!]/g,"\\$&")),isOurs=text=>digestOf(text.replace(NAMES,""))===digestOf(driftmend_heal_default.replace(NAMES,"")),healWorkflow={
install({root,inGit,choices,draft,notes,warnings}){if(!choices.workflow)return;const file=(0,import_node_path3.join)(root,import_config_heal_workflow_shared.HEAL_WORKFLOW),found=draft.read(file),names=new Set(
namedWorkflows(root).flatMap(({name,isCi:isCi2})=>isCi2?asPattern(name):[]));if(choices.heal&&names.size>0&&!workflowsIn(root).some(([,text])=>runsFixers(text))&&notes.push(fixStepsNote(parsedWorkflows(
root).filter(isCi))),!choices.heal)inGit&&found===void 0&&names.size>0&&notes.push("Add --heal for a workflow that heals failing CI.");else if(found!==void 0&&!isOurs(found))notes.push(`${import_config_heal_workflow_shared.HEAL_WORKFLOW}\
 differs from ours and was kept. Delete it to get ours.`);else if(names.size===0)warnings.push(`No workflow runs on a push, a pull request or a schedule, so ${import_config_heal_workflow_shared.HEAL_WORKFLOW}\
 was left out.`);else{const text=driftmend_heal_default.replace(NAMES,()=>`[${[...names].join(", ")}]`);if(found!==void 0&&digestOf(found)===digestOf(text))return;draft.write(file,text,PURPOSE),notes.
push(`Commit ${import_config_heal_workflow_shared.HEAL_WORKFLOW}. It may re-run jobs, push branches and open issues. Without the repository secret ANTHROPIC_API_KEY it only retries and reports.`)}},remove({
root,choices,draft,notes}){const found=choices.workflow?draft.read((0,import_node_path3.join)(root,import_config_heal_workflow_shared.HEAL_WORKFLOW)):void 0;found!==void 0&&(isOurs(found)?draft.write(
(0,import_node_path3.join)(root,import_config_heal_workflow_shared.HEAL_WORKFLOW),void 0,PURPOSE):notes.push(`${import_config_heal_workflow_shared.HEAL_WORKFLOW} differs from ours and was kept.`))}},SETTINGS_PATH="\
.claude/settings.local.json",FOUND_EMPTY_PATH=".claude/drift/found-empty",containersOf=([section,list])=>[[section,list],[section],[]],nameOf=path=>`/${path.join("/")}`,isEmpty=(text,path)=>(0,import_text_json_shared.nodeAt)(
text,path)?.children?.length===0;function readSettings({root,draft},list){const text=draft.read((0,import_node_path4.join)(root,SETTINGS_PATH));if(!(text===void 0||(0,import_cli_check_print_shared.withoutBom)(
text).trim()==="")){(0,import_text_json_shared.assertJson)(text,SETTINGS_PATH);for(const path of containersOf(list)){const node=(0,import_text_json_shared.nodeAt)(text,path);if(!node)continue;const at=`${SETTINGS_PATH}\
:${(0,import_text_json_shared.lineAt)(text,node.offset)}`,type=path.length===list.length?"array":"object";if(node.type!==type)throw new import_cli_check_print_shared.UserError(`${at}: ${path.join(".")||
"the top level"} must be an ${type}.`);if(node.parent?.parent?.children?.some(other=>other!==node.parent&&other.children?.[0]?.value===path.at(-1)))throw new import_cli_check_print_shared.UserError(`${at}\
: ${path.join(".")} is given twice. Merge the two.`)}return text}}function foundEmpty({root,draft}){const file=(0,import_node_path4.join)(root,FOUND_EMPTY_PATH);if(isLink(file))throw new import_cli_check_print_shared.UserError(
`${file} is a symlink. Remove it.`);return draft.read(file)?.split(`
`).filter(Boolean)??[]}function recordFoundEmpty({root,draft},names){const file=(0,import_node_path4.join)(root,FOUND_EMPTY_PATH),text=[...new Set(names)].map(name=>`${name}
`).join("");draft.write(file,text||void 0,"for --remove")}function fillList(setup,list,purpose,edit){const text=readSettings(setup,list),empty=text===void 0?[]:containersOf(list).filter(path=>isEmpty(
text,path));empty.length>0&&recordFoundEmpty(setup,[...foundEmpty(setup),...empty.map(nameOf)]),setup.draft.write((0,import_node_path4.join)(setup.root,SETTINGS_PATH),edit(text??`{}
`),purpose)}function clearList(setup,list,purpose,edit){const before=readSettings(setup,list);if(before===void 0)return;let text=edit(before);if(text===before)return;const file=(0,import_node_path4.join)(
setup.root,SETTINGS_PATH),found=foundEmpty(setup);for(const path of containersOf(list))isEmpty(text,path)&&!found.includes(nameOf(path))&&(text=(0,import_text_json_shared.removeAt)(text,path));const isSpent=isEmpty(
text,[])&&!found.includes(nameOf([]))&&!isLink(file);setup.draft.write(file,isSpent?void 0:text,purpose);const restored=containersOf(list).filter(path=>isEmpty(text,path));recordFoundEmpty(setup,found.
filter(name=>!restored.map(nameOf).includes(name)))}var MARK="--driftmend",ourHooks=(text,event)=>((0,import_text_json_shared.nodeAt)(text,["hooks",event])?.children??[]).flatMap((_,group)=>{const path=[
"hooks",event,group,"hooks"];return((0,import_text_json_shared.nodeAt)(text,path)?.children??[]).map((_2,index)=>[...path,index])}).filter(path=>(0,import_text_json_shared.nodeAt)(text,[...path,"args",
1])?.value===MARK).reverse(),hookCommands=(text,event)=>ourHooks(text,event).map(path=>({program:String((0,import_text_json_shared.nodeAt)(text,[...path,"command"])?.value),script:String((0,import_text_json_shared.nodeAt)(
text,[...path,"args",0])?.value)}));function removeHook(text,path){const isAlone=(0,import_text_json_shared.nodeAt)(text,path.slice(0,-1))?.children?.length===1;return(0,import_text_json_shared.removeAt)(
text,isAlone?path.slice(0,-2):path)}var hookOn=(event,timeout,matcher)=>({install(setup){const{hook,choices}=setup;choices.hooks&&fillList(setup,["hooks",event],`${event} hook`,text=>{const ours=ourHooks(
text,event);return ours.length>0?ours.reduce((mended,path)=>(0,import_text_json_shared.replaceAt)(mended,[...path,"args",0],hook),text):(0,import_text_json_shared.appendItem)(text,["hooks",event],{matcher,
hooks:[{type:"command",command:"node",args:[hook,MARK],timeout}]})})},remove(setup){setup.choices.hooks&&clearList(setup,["hooks",event],`${event} hook`,text=>ourHooks(text,event).reduce(removeHook,text))}}),
EDITS="Edit|Write|MultiEdit",hooks=[hookOn("PreToolUse",10,EDITS),hookOn("PostToolUse",30,EDITS),hookOn("SessionStart",10),hookOn("UserPromptSubmit",10),hookOn("Stop",import_heal_stop_limits_shared.STOP_HOOK_SECONDS)];
function installedHook(root,script){const hook=(0,import_node_path5.join)((0,import_node_path5.dirname)(import_node_fs3.default.realpathSync.native(script)),"hook.js"),linked=(0,import_node_path5.join)(
root,"node_modules","driftmend","dist","hook.js");return import_node_fs3.default.existsSync(linked)&&import_node_fs3.default.realpathSync.native(linked)===hook?linked:hook}var isInNpxCache=file=>file.
split(import_node_path5.sep).includes("_npx");function lastingHook(hook,env){if(!isInNpxCache(hook))return hook;const{XDG_DATA_HOME:data=""}=env,folder=(0,import_node_path5.isAbsolute)(data)?data:(0,import_node_path5.join)(
(0,import_cli_check_print_shared.homeFolder)(env),".local","share");return(0,import_node_path5.join)(folder,"driftmend",import_package_shared.VERSION,"dist","hook.js")}function copyInstallation(hook,lasting){
const folder=(0,import_node_path5.dirname)(lasting),draft=`${folder}.${process.pid}.tmp`;import_node_fs3.default.cpSync((0,import_node_path5.dirname)(hook),draft,{recursive:!0}),import_node_fs3.default.
rmSync(folder,{recursive:!0,force:!0}),import_node_fs3.default.renameSync(draft,folder)}var hasClaude=()=>(process.env.PATH??"").split(import_node_path6.delimiter).some(folder=>["claude","claude.exe"].
some(name=>import_node_fs4.default.existsSync((0,import_node_path6.join)(folder,name))));function gapOf(choices){const model=(0,import_cli_check_print_shared.personalModel)(choices),id=choices.flag??choices.
user.model??choices.config.model;if(id==="claude-cli")return hasClaude()?void 0:"claude is not on PATH. Install Claude Code and sign in.";if(!("unavailable"in model))return;const remedy=id==="off"?"":
" Set ANTHROPIC_API_KEY, or run `driftmend init --model claude-cli` to use your signed-in claude.";return`${model.unavailable}.${remedy}`}function modelGap(choices){const gap=gapOf(choices);return gap&&
`Only the rules will run here, so contradictions go unnoticed: ${gap}`}var modelChoice={async install({config,choices,draft,warnings}){const{env}=process,user=await(0,import_cli_check_print_shared.loadUserConfig)(
env),file=(0,import_cli_check_print_shared.userConfigPath)(env);choices.model!==void 0&&draft.write(file,(0,import_setup_init_lines_shared.setKey)(draft.read(file)??"",["model"],choices.model),`model:\
 ${choices.model}`);const gap=modelGap({flag:choices.model,user,config});gap&&warnings.push(gap)},async remove({notes}){const{model}=await(0,import_cli_check_print_shared.loadUserConfig)(process.env).
catch(()=>({model:void 0}));model&&notes.push(`Your choice of model stays in ${(0,import_cli_check_print_shared.userConfigPath)(process.env)}: all your projects share it.`)}},RULES=["Bash(*driftmend a\
pply*)","Bash(*driftmend reject*)","Bash(*dist/cli.js apply*)","Bash(*dist/cli.js reject*)","Bash(*driftmend *--apply*)","Bash(*dist/cli.js *--apply*)","Edit(/.claude/drift/queue/**)","Edit(/.claude/d\
rift/repairs/**)"],ASK=["permissions","ask"],indexOf=(text,rule)=>(0,import_text_json_shared.nodeAt)(text,ASK)?.children?.findIndex(({value})=>value===rule)??-1,hasAskRules=text=>RULES.some(rule=>indexOf(
text,rule)!==-1),withRule=(text,rule)=>indexOf(text,rule)===-1?(0,import_text_json_shared.appendItem)(text,ASK,rule):text,withoutRule=(text,rule)=>(0,import_text_json_shared.removeAt)(text,[...ASK,indexOf(
text,rule)]),askRules={install:setup=>fillList(setup,ASK,"ask rules",text=>RULES.reduce(withRule,text)),remove:setup=>clearList(setup,ASK,"ask rules",text=>RULES.reduce(withoutRule,text))},shellWord=text=>`\
'${text.replaceAll("'","'\\''")}'`,string=text=>`<string>${text.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;")}</string>`,rows=items=>items.join(`
    `),launchd=({name,command,env:variables},env)=>{const library=(0,import_node_path8.join)((0,import_cli_check_print_shared.homeFolder)(env),"Library"),file=(0,import_node_path8.join)(library,"Launc\
hAgents",`${name}.plist`),log=string((0,import_node_path8.join)(library,"Logs",`${name}.log`)),text=`<?xml version="1.0" encoding="UTF-8"?>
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
"\\$&").replaceAll("%","%%")}"`,argument=text=>quoted(text).replace(/\$/g,"$&$&"),systemd=({name,command,env:variables},env)=>{const folder=(0,import_node_path9.join)((0,import_cli_check_print_shared.configFolder)(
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
SCHEDULERS={darwin:launchd,linux:systemd};function searchPath(root){const isOwn=folder=>(0,import_node_path7.isAbsolute)(folder)&&!folder.split(import_node_path7.sep).includes("node_modules")&&!(0,import_cli_check_print_shared.holds)(
root,folder),own=(process.env.PATH??"").split(import_node_path7.delimiter).filter(isOwn);return[...new Set([...own,(0,import_node_path7.dirname)(process.execPath),"/usr/bin","/bin"])].join(import_node_path7.delimiter)}
function jobFor(root,hook,{apply,publish}={}){const{env}=process,project=((0,import_node_path7.basename)(root).match(/[a-z\d]+/gi)??[]).join("-").slice(0,40),hash=(0,import_node_crypto2.createHash)("s\
ha256").update(root).digest("hex").slice(0,8),flags=[...apply?["--apply"]:[],...publish?["--publish"]:[]];return{name:["driftmend-audit",project,hash].filter(Boolean).join("-"),command:["/usr/bin/env",
"node",(0,import_node_path7.join)((0,import_node_path7.dirname)(hook),"cli.js"),"audit",root,...flags],env:{PATH:searchPath(root),HOME:(0,import_cli_check_print_shared.homeFolder)(env),...env.XDG_CONFIG_HOME&&
{XDG_CONFIG_HOME:(0,import_cli_check_print_shared.configFolder)(env)},...env.CLAUDE_CONFIG_DIR&&{CLAUDE_CONFIG_DIR:(0,import_node_path7.resolve)(env.CLAUDE_CONFIG_DIR)}}}}function brokenSchedule(root,hook){
const[file]=SCHEDULERS[process.platform]?.(jobFor(root,hook),process.env).files[0]??[];if(!file||!import_node_fs5.default.existsSync(file))return;const cli=/[">](\/[^"<>&%$\\]*\/cli\.js)["<]/.exec(import_node_fs5.default.
readFileSync(file,"utf8"))?.[1];return cli&&!import_node_fs5.default.existsSync(cli)?file:void 0}function writeJob({draft},files){const changed=files.filter(([file,text])=>draft.read(file)!==text);for(const[
file,text]of changed)draft.write(file,text,"the audit on Sundays at 08:30");return changed.length>0}async function warningsFor({config,choices},{start},isNew){const model=choices.model??(await(0,import_cli_check_print_shared.loadUserConfig)(
process.env)).model;return[isNew&&`The schedule, as it is now, starts once you run:
  ${start}`,choices.apply&&"It will change instruction files in this project and in ~/.claude without asking, with backups.",choices.publish&&`${choices.ledger??config.ledger?"Run":"Add --ledger, and \
run"} \`driftmend audit --collect-only --publish\` once: a schedule cannot ask for your consent.`,model!=="claude-cli"&&model!=="off"&&"No key is written into a schedule, so it will make only the repa\
irs that need no model. --model claude-cli gives it one."].filter(warning=>typeof warning=="string")}function remove(setup){const scheduled=SCHEDULERS[process.platform]?.(jobFor(setup.root,setup.hook),
process.env);scheduled&&writeJob(setup,scheduled.files.map(([file])=>[file,void 0]))&&setup.warnings.push(`The schedule runs on until you log out, or run:
  ${scheduled.stop}`)}var schedule={async install(setup){const{schedule:isWanted,apply,publish}=setup.choices;if(!isWanted&&(apply||publish))throw new import_cli_check_print_shared.UserError("--apply \
and --publish are for the schedule. Add --schedule.");if(isWanted===!1&&remove(setup),!isWanted)return;const scheduler=SCHEDULERS[process.platform];if(!scheduler)throw new import_cli_check_print_shared.UserError(
"--schedule needs launchd or systemd. Have this system's scheduler run `driftmend audit DIR`.");const job=jobFor(setup.root,setup.hook,setup.choices);if(new RegExp("\\p{Cc}","u").test([...job.command,
...Object.values(job.env)].join("")))throw new import_cli_check_print_shared.UserError("A schedule cannot hold the control character in this project's path or in PATH. Rename that folder.");const scheduled=scheduler(
job,process.env);setup.warnings.push(...await warningsFor(setup,scheduled,writeJob(setup,scheduled.files)))},remove};async function setSwitch({root,draft},on){const{env}=process,real=(0,import_cli_check_print_shared.resolveUserPath)(
".",root,env),{projects}=await(0,import_cli_check_print_shared.loadUserConfig)(env),folder=Object.keys(projects).find(key=>(0,import_cli_check_print_shared.resolveUserPath)(key,root,env)===real)??real;
if(on===(projects[folder]?.stopHook??!1))return;const file=(0,import_cli_check_print_shared.userConfigPath)(env),text=draft.read(file)??"",path=["projects",folder,"stopHook"];draft.write(file,on?(0,import_setup_init_lines_shared.setKey)(
text,path,!0):(0,import_setup_init_lines_shared.removeKey)(text,path),`Stop hook ${on?"on":"off"}`)}var stopCheckGap=(root,{verify,accept})=>verify||accept||(0,import_heal_local_checks_shared.verifyScript)(
root)?void 0:`The Stop hook has no check to run. Set verify for this project in ${(0,import_cli_check_print_shared.userConfigPath)(process.env)}, or write ${import_heal_local_checks_shared.VERIFY_SCRIPT}\
.`,stopHook={async install(setup){const{root,choices,warnings}=setup,{env}=process,settings=(0,import_cli_check_print_shared.projectSettings)(await(0,import_cli_check_print_shared.loadUserConfig)(env),
root,env);if(choices.stopHook!==void 0&&await setSwitch(setup,choices.stopHook),!(choices.stopHook??settings.stopHook))return;const gap=stopCheckGap(root,settings);gap&&warnings.push(gap)},async remove(setup){
setup.choices.hooks&&await setSwitch(setup,!1).catch(error=>setup.warnings.push(`stopHook was left as it is: ${error.message}`))}},isOwnToken=input=>/github\.token|secrets\.GITHUB_TOKEN/i.test(String(
input??"github.token")),withValues=map=>Object.fromEntries(Object.entries(map).filter(([,value])=>value!==null));function actionSteps(path,text){const workflow2=(0,import_config_heal_workflow_shared.parseWorkflow)(
text,path);return workflow2.jobs.flatMap(job=>job.steps.filter(({uses})=>runsDriftmend(`uses: ${uses}`)).map(step=>({path,triggers:workflow2.on,permissions:job.permissions??workflow2.permissions,inputs:withValues(
step.with),env:withValues({...workflow2.env,...job.env,...step.env}),job,own:step})))}0&&(module.exports={SETTINGS_PATH,actionSteps,askRules,auditWorkflow,brokenSchedule,copyInstallation,createDraft,gateIn,hasAskRules,healWorkflow,hookCommands,hooks,installedHook,isInNpxCache,isLink,isOwnToken,
lastingHook,modelChoice,modelGap,namedWorkflows,realFile,reviewWorkflow,runsDriftmend,schedule,stopCheckGap,stopHook,withRerun,workflowsIn,writeChanges});
