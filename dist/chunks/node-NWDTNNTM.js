import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{buffer,child_process,crypto,events,fs,os,path,readline,stream,util,worker_threads,zlib}from"./chunk-3CSON3HO.js";import"./chunk-OZXU6RZT.js";export{buffer,child_process,crypto,events,fs,os,path,readline,stream,util,worker_threads,zlib};
