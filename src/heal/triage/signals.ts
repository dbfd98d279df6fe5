/** What a line says about a failure. `heading` starts the report of one failed test. */
export type Signal =
  | 'stopped'
  | 'heading'
  | 'assertion'
  | 'timeout'
  | 'network'
  | 'busy'
  | 'dependency'
  | 'build'
  | 'lint'
  | 'environment'
  | 'exception'
  | 'error'
  | 'mention';

const anyOf = (patterns: RegExp[], flags = ''): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

/** Every line that has a signal holds one of these, so the others cost one test each. */
const HINT =
  /err|fail|fatal|panic|exception|assert|expect|time[d ]{0,2}out|not |n't|unable|cannot|denied|invalid|missing|refused|reset|reformat|violation|exceed|cancel|shutdown|no (?:such|space|match|output)|lost |lock ?file|\.lock|go\.mod|conflict|unavail|gateway|too many|disconnect|handshake|rate limit|hang up|unreach|killed|busy|in use|allocated|fault|out of |issues|^[●✖✕×✗❌]|^\d+\) |^_+ |^---- |^Diff in|:\d+:? |\b(?:5[02]\d|429)\b|\bE[A-Z_]{4}|EOF/i;

/** Words of failure that report none: passed tests, quoted source, commands, stack frames, warnings and retries. */
const HARMLESS = anyOf([
  /^(?:[✓✔√▶]|ok \d|PASS|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT)|# Subtest|\[command\]|[+$]+ |at |File ")/,
  /^(?:>? ?\d+ ?[|│]|(?:Compiling|Checking|Downloaded|Downloading|Collecting) )/,
  /\.\.\. ok$| PASSED\b| SKIPPED\b| XFAIL\b|\.Passed$/,
  /^(?:##\[warning\]|(?:npm |\[)?(?:WARN|warn|Warn)(?!\] Code style)|W: )|: warning\b|\b[Rr]etrying\b|[Ww]ill retry|_test\.go:\d+: [Ss]kip/,
]);

/** A service that the job itself should have started is no passing trouble. */
const LOCAL = /localhost|127\.0\.0\.1|::1\b|0\.0\.0\.0|\.(?:invalid|test|local)\b(?![./])/;

/** The first that matches a line names it. */
const SIGNALS: [Signal, RegExp][] = [
  [
    'stopped',
    anyOf([
      /^driftmend: the command timed out after/,
      /^(?:##\[error\])?The .{0,100}(?:received a shutdown signal|lost communication with the server)/,
      /^(?:##\[error\])?The hosted runner encountered an error|^##\[error\].{0,40}[Pp]od failed to come online/,
      /^(?:FATAL: |Caused: )?.{0,60}(?:ChannelClosedException|Agent went offline|Backing channel .{0,80} is disconnected)/,
    ]),
  ],
  [
    'heading',
    anyOf([
      /^● (?!Console$)|^not ok \d(?!.*# (?:TODO|SKIP))|^✖ .*ms\)$|^--- FAIL: |^---- .* stdout ----$|^FAIL {2}\S|^• \[FAILED\]/,
      /^_+ .* _+$|^(?:FAIL|ERROR): \w+ \(|^\d+\) \S|<<< (?:FAILURE|ERROR)!|^\w.{0,200} > .* FAILED$|^Failed \S.* \[.{1,20}s\]$/,
    ]),
  ],
  [
    'assertion',
    anyOf([
      /Assertion(?:Failed)?(?:Error|Exception)|ComparisonFailure|^E +assert |assertion (?:`.{0,40}` )?failed|ERR_ASSERTION/,
      /^(?:Error: )?expect\(|^[Ee]xpected:? .*(?:got|but|to )|^expected: |^Expected: |^Assert\.\w+\(\) Failure|Not equal:/,
    ]),
  ],
  [
    'timeout',
    anyOf(
      [
        /Timeout of \d+ ?ms exceeded|Exceeded timeout of|(?:test|hook) timed out|Timeout >\d|Timeout \(>\d|timeout \d+ms exceeded/,
        /not (?:invoked|complete) within .{0,30}(?:timeout|\d ?ms)|TestTimedOutException|\btimed out after \d|testTimeoutFailure/,
        /exceeded the maximum (?:execution time|time limit)|No output has been received in the last|has timed out/,
        /^##\[error\]The operation was canceled/,
      ],
      'i',
    ),
  ],
  [
    'network',
    anyOf(
      [
        /\b(?:ECONNRESET|ETIMEDOUT|ESOCKETTIMEDOUT|EAI_AGAIN|ENOTFOUND|ECONNREFUSED|E(?:NET|HOST)UNREACH|ERR_SOCKET_TIMEOUT|E50[0234])\b/,
        /connection (?:was )?(?:reset|refused|timed out|aborted|closed by)|(?:read|connect|operation|request) timed out|socket hang up/,
        /(?:i\/o|handshake|network|gateway) time-?out|Client\.Timeout exceeded|(?:Read|Connect)Timeout|RemoteDisconnected|IncompleteRead/,
        /(?:could not|couldn't|unable to) (?:resolve host|establish .{0,10}connection|connect to)|failed to connect to|dns error/,
        /temporary failure (?:in name resolution|resolving)|UnknownHostException|network is unreachable|no route to host/,
        /remote end hung up|early EOF|RPC failed|bad gateway|service (?:temporarily )?unavailable|50\d:? (?:internal )?server error/,
        /(?:\bHTTP(?:\/[\d.]+| error)?|status(?: code)?|response(?: code)?|returned error|responded with)[ :=(]{1,3}(?:50[0234]|52\d|429)\b/,
        /(?:429|:) \(?too many requests|toomanyrequests|rate limit exceeded|^https?:\S+ (?:50[0234]|52\d)\b|curl: \((?:6|7|18|28|35|52|56)\)/,
        /SSL connect error|SSL_ERROR_SYSCALL|gnutls_handshake\(\) failed|spurious network error|ping timeout|Disconnected.{0,30}no message in/,
        /unexpected disconnect|stream error: .{0,40}INTERNAL_ERROR|net::ERR_(?:NETWORK_CHANGED|TIMED_OUT|CONNECTION_(?:RESET|CLOSED))/,
        /TLS connection was non-properly terminated|Hash Sum mismatch|error sending request for url|trouble with your network/,
      ],
      'i',
    ),
  ],
  // A port or a file that another process held at that moment.
  ['busy', /\b(?:EADDRINUSE|ETXTBSY)\b|[Aa]ddress already in use|port is already allocated|[Tt]ext file busy/],
  [
    'dependency',
    anyOf([
      /\b(?:ERESOLVE|ETARGET|EINTEGRITY|E404|ERR_PNPM_\w+|ResolutionImpossible|ModuleNotFoundError)\b|Cannot find (?:module|package) '[^./]/,
      /No matching (?:version|distribution|variant)|Could not find (?:a version|artifact|gem|compatible)|No solution found/,
      /lock ?file.{0,60}(?:satisfy|needs to be updated|would have been modified|out of date)|missing go\.sum entry/,
      /can only install packages when your|(?:Missing:|Invalid:) .{0,200}lock file|lockfile had changes, but lockfile is frozen|\bYN0028\b/,
      /changed significantly since poetry\.lock|cannot update the lock file|updates to go\.mod needed|lockfile can't be updated|lock file is not up to date/,
      /failed to select a version|Unable to locate package|unmet dependencies|version solving failed|error NU\d{4}/,
    ]),
  ],
  [
    'build',
    anyOf([
      /\berror (?:TS|CS|C|MSB|LNK)\d+|\bTS\d{4,5}:|^error\[E\d+\]|:\d+(?::\d+)?: (?:fatal )?error\b|\b(?:Syntax|Indentation)Error\b/,
      /^\[ERROR\] \S+:\[\d+,\d+\]|^e: \S+\.kts?|^\S+\.go:\d+:\d+: (?!.*\(\w+\)$)|undefined reference to|[Ff]ailed to (?:compile|resolve import)/,
      /COMPILATION ERROR|Compilation failed|could not compile|Module not found: |^ERROR in |error during build|\[build failed\]/,
    ]),
  ],
  [
    'lint',
    anyOf([
      /^(?:##\[error\] *)?\d+:\d+ +error |^\S+:\d+(?::\d+)?:? (?:[A-Z]{1,4}\d{3,4}\b|[CEW]: )|^\S+\.go:\d+:\d+: |[Ww]ould reformat/,
      /Code style issues|[Ff]ormatting violations|^Diff in |\.{4}Failed$|files were modified by this hook|^✖ \d+ problem|Checkstyle.{0,40}violations/,
      /: error (?:WHITESPACE|ENDOFLINE|FINALNEWLINE|CHARSET|IMPORTS):|(?:::|##\[error\])(?:Layout|Style|Lint)\/\w+: /,
    ]),
  ],
  [
    'environment',
    anyOf([
      /command not found|: not found$|is not recognized as|not installed|No space left on device|cannot open shared object|out of memory/,
      /Permission (?:to \S+ )?denied|not accessible by integration|[Bb]ad credentials|load credentials|Input required and not supplied/,
    ]),
  ],
  [
    'exception',
    /^(?:##\[error\]|E {1,40}|Caused by: |Uncaught )?[\w.:$]{0,100}(?:Error|Exception)(?: \[\w+\])?(?::|$)|^panic: |panicked at|^thrown: |^error: (?!'\d+ subtests? failed)['|]|^\w+_test\.go:\d+: |^Failure\/Error:|^\*\* \(/,
  ],
  [
    'error',
    anyOf([
      /^##\[error\]|^(?:\S{1,30} )?\[?(?:error|Error|ERROR|ERR!|fatal|FATAL)\b|\b(?:error|fatal):|\bFAIL(?:ED|URE)?\b|^E {2,}|^[✖✕×✗✘❌]/,
      /^Traceback |^Failed |What went wrong|Execution failed|Segmentation fault|\*\*\* |^\S+\.\w{1,5}:\d+:\d+:? /,
    ]),
  ],
  [
    'mention',
    /\b(?:errors?|fail(?:ed|ures?|ing)?|cannot|could not|unable to|not found|invalid|missing|denied|no such)\b/i,
  ],
];

/** `text` has no indentation. */
export function signalOf(text: string): Signal | undefined {
  const start = text.slice(0, 1000);
  if (!HINT.test(start) || HARMLESS.test(start)) return undefined;
  return SIGNALS.find(([signal, pattern]) => pattern.test(start) && !(signal === 'network' && LOCAL.test(start)))?.[0];
}
