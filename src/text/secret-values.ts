// Tells a secret from the other things that follow a label: code, placeholders, paths and prose.

/** Stands for a whole value that is filled in elsewhere. */
const PLACEHOLDER =
  /^(?:\$[{(]|\{\{|#\{|\$[a-z_][\w:]{0,60}$|%\w{1,60}%(?:$|\\)|%\(\w{1,60}\)|[<[].{0,200}[>\]]$|your\D*$)/i;
/** Stands for a part that is filled in elsewhere, or already hidden. A secret may hold the same marks by chance. */
const GAP =
  /(?:[$#]\{|\{\{)[^}]{0,200}\}{0,2}|\$\([a-z_]{1,40}(?: [^)]{0,200})?(?:\)|$)|\{[\w.]{0,60}\}|\.{3}|…|\*{3,}|x{4,}|\[REDACTED\]/gi;
const CONSTANT = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/;
/** Says where a secret is kept. */
const PLACE = /^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:|~?\.{0,2}\/(?:[a-z._-]{2,24}|Users)\/|\.{1,2}\/|[A-Z]:\\)/;
const VERSION = /^[~^<>=v]{0,2}\d{1,4}\.\d{1,4}\.(?:\d{1,4}|x)(?:$|[-+. ]|(?:a|b|rc)\d)/;

export function isStandIn(value: string): boolean {
  if ([PLACEHOLDER, CONSTANT, PLACE, VERSION].some((pattern) => pattern.test(value))) return true;
  const rest = value.replace(GAP, '');
  return rest !== value && !rest.split(' ').some(looksRandom);
}

const wordsOf = (value: string): string[] => value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];

/** Too choppy to be a name, whose words are longer. */
export const looksGenerated = (value: string): boolean =>
  value.length >= 12 && /^[\w+/=.~-]+$/.test(value) && wordsOf(value).length > value.length / 3;

/** Has letters and digits, as no word or number has, or looks generated. */
export const looksRandom = (value: string): boolean =>
  value.length >= 8 && !/\s/.test(value) && /[a-z]/i.test(value) && (/\d/.test(value) || looksGenerated(value));

/** A word that a program or a form uses, or a well-known default. */
const NO_PASSWORD =
  /passw|passphrase|^(?:secret|postgres(?:ql)?|change-?(?:me|it)|example|placeholder|required|optional|undefined|redacted|disabled)$/i;

/** A password may be any word. Sentences, in any script, are a form's wording. */
export const mayBePassword = (value: string): boolean => /^[!-~]{8,}$/.test(value) && !NO_PASSWORD.test(value);

/** A variable, a type or a property. */
const NAME = /^[!&*@]{0,2}[A-Za-z_$][\w$]*(?:(?:[?!]?\.|::|->)[A-Za-z_$#][\w$]*)*(?:[!?.]|[-+*]\w+)?$/;
/** The words with a number that programs use, as in `Uint8Array` and `oauth2_token`. */
const TERM =
  /(?:(?<![A-Za-z\d])|(?<=[a-z])(?=[A-Z]))(?:(?:[Bb](?:ase)?(?:32|58|64)|(?:[Ss]ha|SHA|[Aa]es|AES|[HhRrEe][Ss])(?:128|256|384|512))|(?:[Ss]3|[Rr]2|[Vv]\d|[Ee][Cc]2|[Oo]?[Aa]uth[012]|[Mm][Dd]5|[Ss]ha1|[Uu]tf8|[Uu]uid[47]|[Aa]rgon2|[Pp]bkdf2|[Ee]d25519|[Xx]509|(?:[Uu]?[Ii]nt|[Ff]loat)(?:8|16|32|64))(?![a-z\d]|[A-Z]{2}))/g;
/** As in `form.password2`. A longer number is more likely a year in a password. */
const PROPERTY = /^[!&*@$]{0,2}[a-z_]+(?:[?!]?\.|::|->)(?!.*\d{3})/;
/** As in `getToken2` and `Token.from2`. */
const FUNCTION = /^(?:\D+|[a-z]+(?:[A-Z_.][a-z]{2,})+\d{1,2}|[\w$]+\.[a-z]\D*\d?)$/;

/** Whether text without quotes is plainly code. A password is often words and a number, so that alone is not. */
export function looksLikeCode(value: string): boolean {
  if (!NAME.test(value)) return false;
  const parts = value.split('.').filter((part) => !CONSTANT.test(part));
  const rest = parts.join('.').replace(TERM, '_');
  return !parts.some(looksGenerated) && (!/\d/.test(rest) || PROPERTY.test(rest));
}

/** Whether what stands before a bracket is a function's name, and not a secret with a remark after it. */
export const looksLikeCallee = (value: string): boolean => FUNCTION.test(value) || looksLikeCode(value);
