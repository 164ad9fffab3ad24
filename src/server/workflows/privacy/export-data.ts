import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { entriesOf, presentOwn } from '#hosting/entries/index.ts'
import { organizationsOf } from '#hosting/organizations/index.ts'
import { paymentsOf } from '#money/payments/index.ts'
import { prizesOf } from '#money/prizes/index.ts'
import { type Caller, devicesOf } from '#people/accounts/index.ts'
import { gameProfilesOf, presentGameProfile } from '#people/game-profiles/index.ts'
import { uploadsOf } from '#people/images/index.ts'
import { alertSettingsOf, notificationsOf } from '#people/notifications/index.ts'
import { presentProfile } from '#people/profiles/index.ts'
import { postsOf } from '#people/squad-board/index.ts'
import type { Context } from '#platform/context.ts'
import { disputesBy } from '#play/disputes/index.ts'
import { consents } from './tables.ts'

const ALL = { limit: 1_000_000 }

export async function exportData(ctx: Context, caller: Caller): Promise<Parsed<'GET /user/data'>> {
  const { db } = ctx
  const { userId } = caller
  const now = ctx.clock()
  const profile = await presentProfile(db, userId)
  return {
    exportedAt: now,
    profile: { ...profile, usesGoogle: profile.googleSubject !== null },
    consents: await db.select().from(consents).where(eq(consents.userId, userId)).orderBy(consents.givenAt),
    gameProfiles: (await gameProfilesOf(db, userId)).map(presentGameProfile),
    entries: await presentOwn(ctx, (await entriesOf(db, userId, ALL, now)).rows),
    payments: (await paymentsOf(ctx, userId, ALL)).payments,
    payouts: (await prizesOf(ctx, userId, ALL)).payouts,
    notifications: (await notificationsOf(db, userId, ALL)).notifications,
    alerts: (await alertSettingsOf(ctx, caller)).kinds,
    disputes: await disputesBy(db, userId),
    posts: await postsOf(db, userId),
    organizations: await organizationsOf(db, userId),
    devices: await devicesOf(ctx, caller),
    images: await uploadsOf(db, userId),
  }
}
