/** The refusals that the sign-in screens make by themselves. Apart, so that those need not load the whole table. */
export const SIGN_IN_MESSAGES = {
  username_taken: 'Username already exists.',
  no_account: 'Please register first',
  option_unavailable: 'Option Currently Unavailable',
  common_password: 'That password is too well known. Choose another',
} as const
