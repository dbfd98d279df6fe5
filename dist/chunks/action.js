import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{error,logText}from"./chunk-B5ABZI6F.js";import"./chunk-5DTWTCK5.js";import"./chunk-JOTAS4X6.js";import"./chunk-RGGYEGBU.js";import{redact}from"./chunk-NNXOXCHS.js";
import"./chunk-UJPCTS7C.js";import"./chunk-DI7QLFKW.js";import{UserError}from"./chunk-4WKXXERJ.js";import"./chunk-OZXU6RZT.js";try{let{run}=await import("./run-NATW5LNK.js");process.exitCode=await run()}catch(error2){let text=error2 instanceof UserError?error2.message:error2.stack??String(error2);error((await redact(text)).
split(`
`).map(logText).join(`
`)),process.exitCode=2}
