import { template } from '#rules/messages.ts'
import { SIGN_IN_MESSAGES } from '../sign-in-messages.ts'
import type { RefusalTable } from './table.ts'

export const SITE_REFUSALS = {
  invalid_input: [400, template('{fault}')],
  not_found: [404, template('{sentence}')],
  too_large: [413, template('That is too large. The limit is {limit}')],
  too_many_requests: [429, template('Too many attempts. Try again in {wait}')],
  too_many_guesses: [
    429,
    template('Too many attempts. Try again in {wait}, or log in with a code'),
    'too_many_requests',
  ],
  address_over_limit: [
    429,
    template('Too many requests have come from your network. Try again in {wait}'),
    'too_many_requests',
  ],
  account_over_limit: [
    429,
    template('Too many requests have come from your account. Try again in {wait}'),
    'too_many_requests',
  ],
  key_over_limit: [
    429,
    template('Too many requests have come with this API key. Try again in {wait}'),
    'too_many_requests',
  ],
  local_only: [
    403,
    template('This site runs in local mode and answers only on localhost. Set PUBLIC_URL to publish it'),
  ],
  server_error: [500, template('Something went wrong on our side. Please try again')],
  busy: [429, template('The site is busy with other files. Try again in a minute')],
  too_many_streams: [
    429,
    template('Too many pages of this site are open on this account or network. Close some of them'),
  ],
  overloaded: [503, template('The site has too much to do just now. Try again in a few seconds')],
  unavailable: [503, template('The site cannot reach its database just now. Try again in a few seconds')],
  unconfirmed: [
    503,
    template('We cannot tell whether that was saved. Look in a few seconds, and do it again if it was not'),
  ],
  metrics_token_needed: [401, template('Send METRICS_TOKEN as a bearer token')],
  account_was_made: [409, template('Your account is already made. Log in with the password that you typed first')],
  password_was_set: [409, template('Your password is already changed. Use the new one that you typed first')],
  option_unavailable: [409, SIGN_IN_MESSAGES.option_unavailable],
  sms_exhausted: [503, template('We cannot send more text messages today. Use your email or your password')],
  google_refused: [400, template('That Google sign-in has expired or was already used. Please try again')],
  google_unverified: [403, template('Google has not verified the email of that account. Use a code by email instead')],
  google_failed: [502, template('We could not check that with Google. Try again, or use a code')],
  unsubscribe_link_dead: [
    404,
    template('This link is cut short, or its account was deleted. Open it again from your newest mail'),
    'link_dead',
  ],
  unknown_push_service: [
    400,
    template("This browser's push service is not one that we send to. Try Chrome, Firefox, Edge or Safari"),
  ],
} as const satisfies RefusalTable
