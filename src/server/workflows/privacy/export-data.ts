import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { certificateNamesOf } from '#hosting/certificates/index.ts'
import { answersBy, entriesOf, presentOwn } from '#hosting/entries/index.ts'
import { organizationsOf, presentAccountInfo } from '#hosting/organizations/index.ts'
import { paymentsOf } from '#money/payments/index.ts'
import { prizesOf } from '#money/prizes/index.ts'
import { type Caller, devicesOf, getUser, languageOf } from '#people/accounts/index.ts'
import { gameProfilesOf, presentGameProfile } from '#people/game-profiles/index.ts'
import { uploadsOf } from '#people/images/index.ts'
import { alertSettingsOf, notificationsOf, unsubscribedAmong } from '#people/notifications/index.ts'
import { presentProfile } from '#people/profiles/index.ts'
import { postsOf } from '#people/squad-board/index.ts'
import type { Context } from '#platform/context.ts'
import { disputesBy } from '#play/disputes/index.ts'
import { messagesBy } from '#play/duels/index.ts'
import { ownBans } from '../bans/index.ts'
import { complaintsBy } from '../moderation/index.ts'
import { tiersOfPlayer } from '../tiers/index.ts'
import { consents } from './tables.ts'

const ALL = { limit: 1_000_000 }

export async function exportData(ctx: Context, caller: Caller): Promise<Parsed<'GET /user/data'>> {
  const { db } = ctx
  const { userId } = caller
  const now = ctx.clock()
  const profile = await presentProfile(db, userId)
  const user = await getUser(db, userId)
  const givenConsents = await db.select().from(consents).where(eq(consents.userId, userId)).orderBy(consents.givenAt)
  const gameProfiles = await gameProfilesOf(db, userId)
  const entered = await entriesOf(db, userId, ALL, now)
  const entries = await presentOwn(ctx, entered.rows)
  const { payments } = await paymentsOf(ctx, userId, ALL)
  const { payouts } = await prizesOf(ctx, userId, ALL)
  const { notifications } = await notificationsOf(db, userId, ALL)
  const alertSettings = await alertSettingsOf(ctx, caller)
  const unsubscribed = await unsubscribedAmong(db, [profile.email])
  const bans = await ownBans(db, userId, now)
  const organizations = await organizationsOf(db, userId)
  const owned = organizations.filter(({ role }) => role === 'owner')
  const ownedOrganizations = await Promise.all(owned.map(({ _id }) => presentAccountInfo(ctx, _id)))
  return {
    exportedAt: now,
    profile: { ...profile, usesGoogle: profile.googleSubject !== null },
    consents: givenConsents,
    gameProfiles: gameProfiles.map(presentGameProfile),
    entries,
    entryForms: await answersBy(db, userId),
    bans: bans.filter(({ concerns }) => concerns !== 'teammate'),
    payments,
    payouts,
    notifications,
    alerts: alertSettings.kinds,
    unsubscribedFromOrganizers: unsubscribed.size > 0,
    language: languageOf(user) ?? null,
    disputes: await disputesBy(db, userId),
    certificateNames: await certificateNamesOf(db, userId),
    tiers: await tiersOfPlayer(db, userId),
    duelMessages: await messagesBy(db, userId),
    posts: await postsOf(db, userId),
    complaints: await complaintsBy(db, userId),
    organizations,
    ownedOrganizations,
    devices: await devicesOf(ctx, caller),
    images: await uploadsOf(db, userId),
  }
}
