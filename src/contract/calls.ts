import type { z } from 'zod'
import { accountCalls } from './accounts.ts'
import { amendmentCalls } from './amendments.ts'
import { answerCalls } from './answers.ts'
import { apiKeyCalls } from './api-keys.ts'
import { banCalls } from './bans.ts'
import { careerCalls } from './careers.ts'
import { certificateCalls } from './certificates.ts'
import { chargebackCalls } from './chargebacks.ts'
import { claimCalls } from './claims.ts'
import { disputeCalls } from './disputes.ts'
import { duelCalls } from './duels.ts'
import { entryCalls } from './entries.ts'
import { entryImportCalls } from './entry-imports.ts'
import { eventCalls } from './events.ts'
import { gameProfileCalls } from './game-profiles.ts'
import { groupCalls } from './groups.ts'
import { imageCalls } from './images.ts'
import { languageCalls } from './language.ts'
import { ledgerCalls } from './ledger.ts'
import { matchCalls } from './matches.ts'
import { moderationCalls } from './moderation.ts'
import { notificationCalls } from './notifications.ts'
import { openingCalls } from './openings.ts'
import { operatorCalls } from './operator.ts'
import { organizationCalls } from './organizations.ts'
import { passCalls } from './passes.ts'
import { paymentCalls } from './payments.ts'
import { placementCalls } from './placements.ts'
import { posterCalls } from './posters.ts'
import { privacyCalls } from './privacy.ts'
import { prizeCalls } from './prizes.ts'
import { profileCalls } from './profiles.ts'
import { refereeCalls } from './referees.ts'
import { renamingCalls } from './renaming.ts'
import { replacementCalls } from './replacements.ts'
import { reportCalls } from './reports.ts'
import { resultImportCalls } from './result-imports.ts'
import { resultCalls } from './results.ts'
import { rulingCalls } from './rulings.ts'
import { sandboxCalls } from './sandbox.ts'
import { screenshotCalls } from './screenshots.ts'
import { scrimCalls } from './scrims.ts'
import { seasonCalls } from './seasons.ts'
import { shiftCalls } from './shifts.ts'
import { sponsorCalls } from './sponsors.ts'
import { squadBoardCalls } from './squad-board.ts'
import { staffCalls } from './staff.ts'
import { takeoverCalls } from './takeovers.ts'
import { teamCalls } from './teams.ts'
import { tierCalls } from './tiers.ts'
import { tournamentCalls } from './tournaments.ts'

export const calls = {
  ...accountCalls,
  ...profileCalls,
  ...gameProfileCalls,
  ...imageCalls,
  ...teamCalls,
  ...squadBoardCalls,
  ...careerCalls,
  ...notificationCalls,
  ...languageCalls,
  ...eventCalls,
  ...privacyCalls,
  ...organizationCalls,
  ...staffCalls,
  ...apiKeyCalls,
  ...tournamentCalls,
  ...amendmentCalls,
  ...entryCalls,
  ...entryImportCalls,
  ...answerCalls,
  ...renamingCalls,
  ...claimCalls,
  ...takeoverCalls,
  ...passCalls,
  ...paymentCalls,
  ...groupCalls,
  ...replacementCalls,
  ...matchCalls,
  ...shiftCalls,
  ...refereeCalls,
  ...resultCalls,
  ...placementCalls,
  ...duelCalls,
  ...rulingCalls,
  ...disputeCalls,
  ...resultImportCalls,
  ...screenshotCalls,
  ...reportCalls,
  ...scrimCalls,
  ...seasonCalls,
  ...banCalls,
  ...tierCalls,
  ...posterCalls,
  ...certificateCalls,
  ...sponsorCalls,
  ...openingCalls,
  ...prizeCalls,
  ...ledgerCalls,
  ...chargebackCalls,
  ...operatorCalls,
  ...moderationCalls,
  ...sandboxCalls,
}

export type CallName = keyof typeof calls
type Part = 'params' | 'query' | 'body' | 'data'
type SchemaOf<Name extends CallName, P extends Part> = (typeof calls)[Name] extends Record<P, infer S> ? S : never

/** A part of a call as JSON carries it. */
export type Wire<Name extends CallName, P extends Part = 'data'> = z.input<SchemaOf<Name, P>>
/** A part of a call as the server holds it: checked, with defaults filled in and instants as dates. */
export type Parsed<Name extends CallName, P extends Part = 'data'> = z.output<SchemaOf<Name, P>>
