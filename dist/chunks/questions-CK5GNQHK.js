import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{confirm,isCancel,select}from"./chunk-624AMSQY.js";import{isLedgerSettled}from"./chunk-OB7GILJ2.js";import{loadUserConfig}from"./chunk-6FLSRQFV.js";import"./chunk-7UJ6OOUS.js";
import"./chunk-X6G3U4QO.js";import"./chunk-VPLUCVUB.js";import{UserError}from"./chunk-4WKXXERJ.js";import"./chunk-OZXU6RZT.js";function answered(answer){if(isCancel(answer))throw new UserError("Cancelled. Nothing was changed.");return answer}async function askChoices(setup){let choices={...setup.choices};if(choices.ledger===void 0&&
choices.workflow&&setup.inGit&&!isLedgerSettled(setup)){let message="Keep a ledger of proposals and decisions on the branch driftmend/data?";choices.ledger=answered(await confirm({message,initialValue:!1}))}
if(choices.model===void 0&&(await loadUserConfig(process.env)).model===void 0){let options=[{value:"",label:"The Anthropic API",hint:"needs ANTHROPIC_API_KEY"},{value:"claude-cli",label:"Your signed-i\
n claude",hint:"uses your subscription"},{value:"off",label:"No model",hint:"only the rules run"}];choices.model=answered(await select({message:"What should diagnose edits on this machine?",options}))||
void 0}return choices}export{askChoices};
