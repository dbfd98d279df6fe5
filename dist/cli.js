#!/usr/bin/env node
require('node:module').enableCompileCache?.();
require('./chunks/cli.js');
