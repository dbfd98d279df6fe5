#!/usr/bin/env node
require('./chunks/action.js');
