#!/usr/bin/env node
import('./chunks/action.js');
