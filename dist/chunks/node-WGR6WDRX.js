import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{SecretLintProfiler,secretLintProfiler}from"./chunk-FEFNRWPH.js";import"./chunk-OZXU6RZT.js";export{SecretLintProfiler,secretLintProfiler};
