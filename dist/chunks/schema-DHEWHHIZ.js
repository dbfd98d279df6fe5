import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{DEFAULT_CONFIG}from"./chunk-7UJ6OOUS.js";import{RULE_IDS}from"./chunk-RGGYEGBU.js";import{_enum,array,boolean,int,number,strictObject,string}from"./chunk-PZH4DBM3.js";import"./chunk-OZXU6RZT.js";var glob=string().min(1).refine(pattern=>!pattern.startsWith("!"),'a glob cannot start with "!"; name the files that it should match').overwrite(pattern=>pattern.replaceAll("\\","/").replace(/^\.?\/(?=.)/,
"").replace(/\/$/,"/**")),globs=array(glob).default([]),globOrFolder=glob.overwrite(pattern=>/^[^*?[{(]+$/.test(pattern)?`${pattern}/**`:pattern),ignore=strictObject({rule:_enum(RULE_IDS).optional().describe(
"Only findings of this rule."),path:globOrFolder.optional().describe("Only findings in documents that match this glob."),text:string().min(1).optional().describe("Only findings whose offending text is\
 this, or matches it as a glob.")}).refine(entry=>Object.keys(entry).length>0,"give at least one of rule, path and text"),sectionPolicy=strictObject({path:glob.describe("The documents that the policy \
covers."),required:array(string().min(1)).default([]).describe("Headings that each must have."),maxLines:int().positive().optional().describe("The most lines that one section may have.")}),configSchema=strictObject(
{documents:strictObject({include:globs.describe("Globs of further instruction documents, such as style guides and prompt templates."),exclude:array(globOrFolder).default([]).describe("Globs of files t\
hat are never instruction documents.")}).prefault({}),references:globs.describe("Globs of files that the diagnostician reads beside every edit."),ignore:array(ignore).default([]).describe("Findings to\
 silence. An entry applies when all its keys match."),sections:array(sectionPolicy).default([]).describe("Required headings and section lengths."),context:_enum(["related","named"]).default(DEFAULT_CONFIG.
context).describe("`related` also shows the model the closest sections of other instruction documents; `named` does not."),contextChars:int().nonnegative().default(DEFAULT_CONFIG.contextChars).describe(
"The budget for those related sections, in characters."),model:string().min(1).default(DEFAULT_CONFIG.model).describe("The model id, or `off`."),maxCostUsd:number().positive().default(DEFAULT_CONFIG.maxCostUsd).
describe("The most that one run may spend on the model."),ledger:boolean().default(DEFAULT_CONFIG.ledger).describe("Keeps proposals, healing events and the model's answers on the branch `driftmend/dat\
a`.")});export{configSchema};
