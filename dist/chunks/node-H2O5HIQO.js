import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{buffer,child_process,crypto,events,fs,os,path,readline,stream,util,worker_threads,zlib}from"./chunk-V6HZT6AG.js";import"./chunk-OPB4B4SG.js";export{buffer,child_process,crypto,events,fs,os,path,readline,stream,util,worker_threads,zlib};
