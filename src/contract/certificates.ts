import { z } from 'zod'
import { CERTIFICATE_STATES, STATEMENT_PARTS } from '#rules/certificates.ts'
import { msg } from '#rules/messages.ts'
import { inLanguage } from './asked-language.ts'
import type { Calls } from './call.ts'
import { inEntry } from './entries.ts'
import { fault } from './faults.ts'
import { done, id, line, oneOf, optionalLine } from './fields.ts'
import { passToken } from './passes.ts'
import { inTournament } from './tournaments.ts'
import { words } from './words.ts'

/** The scripts that a certificate has fonts for. */
const SCRIPTS = 'Latn Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Arab Mtei Olck'.split(' ')
const LETTER = `(?=\\p{L})[${SCRIPTS.map((script) => `\\p{sc=${script}}`).join('')}]`
const ONE_NAME = new RegExp(`^${LETTER}(${LETTER}|[\\p{M}\u200c\u200d .'’-])*$`, 'u')

export const realNameInput = z.object({
  realName: line(msg('Full name'), 60).refine(
    (name) => ONE_NAME.test(name),
    fault("Write one person's name, in English letters or an Indian script, without digits or symbols"),
  ),
})

const key = line('key', 40).describe("The certificate's, as it is listed")
const withCode = z.object({ code: line('The code', 40).describe('As printed. Letter case and dashes do not matter') })

const statement = z.object({
  realName: z.string().nullable(),
  playedAs: z.string().describe("The in-game name, or the entry's where it has no line-up"),
  team: z.string().nullable(),
  substitute: z.boolean(),
  event: z.string(),
  place: z.int().nullable().describe('Null for taking part'),
  isJoint: z.boolean(),
})

const certificates = z.array(
  statement.extend({
    code: z.string().describe('It opens the file and the public page, so keep it to those who should see the name'),
    key: z.string().describe('Names the place in its line-up'),
    entryId: id('entry'),
    mayBeNamed: z.boolean().describe('Its real name can be given or corrected now'),
  }),
)

export const certificateCalls = {
  'GET /tournaments/:id/own-certificates': {
    summary: "The caller's certificate of a finished tournament, if they have one",
    params: inTournament,
    data: certificates,
  },
  'PUT /tournaments/:id/own-certificates/name': {
    summary: "Give the real name for the caller's certificate. It can be corrected for an hour",
    params: inTournament,
    body: realNameInput,
    data: done,
  },
  'GET /pass/certificates': {
    summary: "The certificates of a pass's players who have no account",
    query: passToken,
    data: certificates,
  },
  'PUT /pass/certificates/name': {
    summary: "Give the real name for one of a pass's certificates. It can be corrected for an hour",
    body: z.object({ ...passToken.shape, ...realNameInput.shape, key }),
    data: done,
  },
  'GET /tournaments/:id/certificates': {
    summary: 'The first 10 certificates of a finished tournament, from the best place down',
    params: inTournament,
    query: z.object({ search: optionalLine(msg('Search text'), 60).describe("Part of a player's or a team's name") }),
    data: certificates,
  },
  'GET /tournaments/:id/certificates.pdf': {
    summary: 'Every certificate of a finished tournament, a page each, from the best place down',
    params: inTournament,
    query: inLanguage.extend({
      only: oneOf('only', ['places']).optional().describe('Leaves out those for taking part'),
    }),
    produces: 'application/pdf',
  },
  'DELETE /entries/:id/certificate-name': {
    summary: "Clear a certificate's real name, so that it can be given again. Prints with that name stop being valid",
    params: inEntry,
    query: z.object({ key }),
    data: done,
  },
  'GET /certificate': {
    summary: 'Whether a printed certificate is true today',
    query: withCode,
    data: z.object({
      state: z.enum(CERTIFICATE_STATES),
      changed: z.array(z.enum(STATEMENT_PARTS)).describe('What is no longer as printed'),
      today: statement
        .nullable()
        .describe('Null while it is being corrected or withdrawn. It has a real name only if this print has the same'),
      tournament: z.object({ name: z.string(), slug: z.string(), game: words, date: words }),
      organization: z.object({ name: z.string(), slug: z.string() }),
    }),
  },
  'GET /certificate.pdf': {
    summary: 'A valid certificate',
    query: withCode.extend(inLanguage.shape),
    produces: 'application/pdf',
  },
} satisfies Calls
