#!/usr/bin/env node
require('./chunks/app.js');
