import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{SecretLintProfiler,secretLintProfiler}from"./chunk-62ZQQAAY.js";import"./chunk-OPB4B4SG.js";export{SecretLintProfiler,secretLintProfiler};
