import type { z } from 'zod'
import { accountCalls } from './accounts.ts'
import { boardCalls } from './board.ts'
import { bookCalls } from './books.ts'
import { consoleCalls } from './console.ts'
import { disputeCalls } from './disputes.ts'
import { entryCalls } from './entries.ts'
import { gameProfileCalls } from './game-profiles.ts'
import { groupCalls } from './groups.ts'
import { imageCalls } from './images.ts'
import { localCalls } from './local.ts'
import { matchCalls } from './matches.ts'
import { notificationCalls } from './notifications.ts'
import { operatorCalls } from './operator.ts'
import { organizationCalls } from './organizations.ts'
import { pageCalls } from './pages.ts'
import { paymentCalls } from './payments.ts'
import { privacyCalls } from './privacy.ts'
import { prizeCalls } from './prizes.ts'
import { profileCalls } from './profiles.ts'
import { resultCalls } from './results.ts'
import { rulingCalls } from './rulings.ts'
import { scrimCalls } from './scrims.ts'
import { shareCalls } from './share.ts'
import { staffCalls } from './staff.ts'
import { teamCalls } from './teams.ts'
import { tournamentCalls } from './tournaments.ts'

export const calls = {
  ...accountCalls,
  ...profileCalls,
  ...gameProfileCalls,
  ...imageCalls,
  ...teamCalls,
  ...boardCalls,
  ...pageCalls,
  ...notificationCalls,
  ...privacyCalls,
  ...organizationCalls,
  ...staffCalls,
  ...tournamentCalls,
  ...entryCalls,
  ...paymentCalls,
  ...groupCalls,
  ...matchCalls,
  ...resultCalls,
  ...rulingCalls,
  ...disputeCalls,
  ...consoleCalls,
  ...scrimCalls,
  ...shareCalls,
  ...prizeCalls,
  ...bookCalls,
  ...operatorCalls,
  ...localCalls,
}

export type CallName = keyof typeof calls
type Part = 'params' | 'query' | 'body' | 'data'
type SchemaOf<Name extends CallName, P extends Part> = (typeof calls)[Name] extends Record<P, infer S> ? S : never

/** A part of a call as JSON carries it. */
export type Wire<Name extends CallName, P extends Part = 'data'> = z.input<SchemaOf<Name, P>>
/** A part of a call as the server holds it: checked, with defaults filled in and instants as dates. */
export type Parsed<Name extends CallName, P extends Part = 'data'> = z.output<SchemaOf<Name, P>>
