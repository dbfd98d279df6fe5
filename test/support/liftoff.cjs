// Preloaded into the hook's detached worker, whose arguments are the hook's to choose. `nodeArgs` gives the reason.
if (process.argv[1]?.endsWith('worker.js')) require('node:v8').setFlagsFromString('--liftoff-only');
