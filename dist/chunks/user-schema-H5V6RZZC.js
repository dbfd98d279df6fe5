import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{array,record,strictObject,string}from"./chunk-PZH4DBM3.js";import"./chunk-OZXU6RZT.js";import{isAbsolute}from"node:path";var projectSettings=strictObject({references:array(string().min(1)).default([]).describe("Files outside the project that the diagnostician reads beside every edit. Each path is absolute, or starts at \
`~` or at the project's folder.")}),userConfigSchema=strictObject({model:string().min(1).optional().describe("A model id, `off` or `claude-cli`. It overrides the repository's `model`, and `--model` ov\
errides it."),projects:record(string(),projectSettings).superRefine((projects,context)=>{for(let folder of Object.keys(projects).filter(key=>!isAbsolute(key)&&!/^~(?:$|[\\/])/.test(key)))context.addIssue(
{code:"custom",path:[folder],message:"write the whole path, or start it with ~/"})}).default({}).describe("Settings for single projects, by the project's root folder: an absolute path, or one that sta\
rts at `~`.")});export{userConfigSchema};
