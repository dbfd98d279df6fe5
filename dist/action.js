import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{error,logText}from"./chunks/chunk-RAACVVOC.js";import"./chunks/chunk-3YUWMB5V.js";import"./chunks/chunk-74ADFNQU.js";import"./chunks/chunk-O2NV67HG.js";import{UserError}from"./chunks/chunk-T4IVRZIS.js";
import{redact}from"./chunks/chunk-4IVGI77V.js";import"./chunks/chunk-OPB4B4SG.js";try{let{run}=await import("./chunks/run-35MKJT2X.js");process.exitCode=await run()}catch(error2){let text=error2 instanceof UserError?error2.message:error2.stack??String(error2);error((await redact(text)).
split(`
`).map(logText).join(`
`)),process.exitCode=2}
