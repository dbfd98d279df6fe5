import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,setAnchoringForTests,writeDownloadFile,
writeSecretFile}from"./chunk-3EMQCIQ3.js";import"./chunk-AWFVMP45.js";import"./chunk-3CSON3HO.js";import"./chunk-OZXU6RZT.js";export{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,setAnchoringForTests,writeDownloadFile,
writeSecretFile};
