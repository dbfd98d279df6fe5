import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,setAnchoringForTests,writeDownloadFile,
writeSecretFile}from"./chunk-DE3AJD2B.js";import"./chunk-V6HZT6AG.js";import"./chunk-IIKESTS4.js";import"./chunk-OPB4B4SG.js";export{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,setAnchoringForTests,writeDownloadFile,
writeSecretFile};
