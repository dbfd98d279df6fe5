import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{MAX_ATTEMPTS,waitingCaptures}from"./chunk-MZNMXKC3.js";import{spawn}from"node:child_process";import{dirname,join}from"node:path";import{fileURLToPath}from"node:url";function startWorker(args,input="ignore"){let worker=fileURLToPath(new URL("worker.js",import.meta.url));spawn(process.execPath,[worker,...args],{cwd:dirname(worker),detached:!0,stdio:[input,"ignore",
"ignore"],windowsHide:!0}).on("error",()=>{}).unref()}function startDiagnosis(root,{insist=!1}={}){waitingCaptures(root).some(({count})=>insist||count<MAX_ATTEMPTS)&&startWorker([root,insist?"insist":
"drain"])}export{startDiagnosis};
