/** A failure that the user can mend. Its message names the cause and the remedy, and is shown without a stack. */
export class UserError extends Error {
  override name = 'UserError';
}
