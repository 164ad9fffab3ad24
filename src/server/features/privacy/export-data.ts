import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import type { Context } from '#platform/context.ts'
import { type Caller, devicesOf } from '../accounts/index.ts'
import { postsOf } from '../board/index.ts'
import { disputesBy } from '../disputes/index.ts'
import { entriesOf, presentOwn } from '../entries/index.ts'
import { gameProfilesOf, presentGameProfile } from '../game-profiles/index.ts'
import { uploadsOf } from '../images/index.ts'
import { alertSettingsOf, notificationsOf } from '../notifications/index.ts'
import { organizationsOf } from '../organizations/index.ts'
import { paymentsOf } from '../payments/index.ts'
import { prizesOf } from '../prizes/index.ts'
import { presentProfile } from '../profiles/index.ts'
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
