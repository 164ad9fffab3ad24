import { template } from '#rules/messages.ts'

/** The refusals that the sign-in screens make by themselves. Apart, so that those need not load the whole table. */
export const SIGN_IN_MESSAGES = {
  username_taken: template('Username already exists.'),
  no_account: template('Please register first'),
  option_unavailable: template('Option Currently Unavailable'),
  common_password: template('That password is too well known. Choose another'),
} as const
