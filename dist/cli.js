#!/usr/bin/env node
require('node:module').enableCompileCache?.();
const { main } = require('./chunks/cli.js');
require('./chunks/io.js').runAsProcess(main);
