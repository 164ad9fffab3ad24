/** The token of the pass that this tab last showed. No store may hold a token, so a reload forgets it. */
export const latestPass = { token: '' }
