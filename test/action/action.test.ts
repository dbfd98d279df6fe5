// One file, so that all share a stand-in's set-up.
import './review.cases.ts';
import './suggestions.cases.ts';
import './reading.cases.ts';
import './pushes.cases.ts';
import './accepting.cases.ts';
import './commands.cases.ts';
import './failures.cases.ts';
import './text.cases.ts';
import './claims.cases.ts';
