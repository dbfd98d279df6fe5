// Tells a secret from the other things that follow a label: code, placeholders, paths and prose.

/** Stands for a value that is filled in elsewhere, or that is already hidden. */
const PLACEHOLDER =
  /\$[{(]|\{\{|#\{|\{[\w.]{0,60}\}|^\$[a-z_][\w:]{0,60}$|^%[\w(]{1,60}[%)]|^[<[].{0,200}[>\]]$|^.{0,12}(?:\.\.\.|…)|\*\*\*|xxxx|^your|\[REDACTED\]/i;
const CONSTANT = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/;
/** Says where a secret is kept. */
const PLACE = /^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:|~?\.{0,2}\/(?:[a-z._-]{2,24}|Users)\/|\.{1,2}\/|[A-Z]:\\)/;
const VERSION = /^[~^<>=v]{0,2}\d{1,4}\.\d{1,4}\./;

export const isStandIn = (value: string): boolean =>
  [PLACEHOLDER, CONSTANT, PLACE, VERSION].some((pattern) => pattern.test(value));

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

const PROPERTY = /^[!&*@]{0,2}[A-Za-z_$][\w$]*(?:(?:[?!]?\.|::|->)[A-Za-z_$#][\w$]*)+(?:[!?.]|[-+*]\w+)?$/;
/** Words around one short number, such as `Uint8Array` and `oauth2_token`, or after it, as in `secretKey2`. */
const NAME_WITH_NUMBER =
  /^[!&*@_$]{0,2}(?:[A-Za-z_]{1,40}\d{1,3}(?:[A-Z_][a-z]{2,20}){1,5}|[a-z]{2,20}(?:[A-Z_][a-z]{2,20}){1,5}\d{1,3})$/;

/** Whether text without quotes reads as a variable, a type or a property. */
export const looksLikeCode = (value: string): boolean =>
  NAME_WITH_NUMBER.test(value) || (PROPERTY.test(value) && !value.split('.').some(looksGenerated));
