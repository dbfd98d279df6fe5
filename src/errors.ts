/** A failure that the user can mend. Its message names the cause and the remedy, and is shown without a stack. */
export class UserError extends Error {
  override name = 'UserError';
}

/** One that no failed request caused, so that trying again cannot help. */
export const needsPerson = (error: unknown): error is UserError => error instanceof UserError && !error.cause;
