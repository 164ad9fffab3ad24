import { and, gte, lte, sql } from 'drizzle-orm'
import { DateTime } from 'luxon'
import type { Task } from '#platform/scheduler.ts'
import { ADULT_AGE, isUnderAge } from '#rules/ages.ts'
import { profiles } from './tables.ts'

type Ages = Pick<typeof profiles.$inferSelect, 'age' | 'minorUntil'>

const sureToBeAdult = (age: number, now: Date) =>
  DateTime.fromJSDate(now)
    .plus({ years: ADULT_AGE - age })
    .toJSDate()

/** A profile's `minorUntil` once `age` is saved in it. A lower age can put the day off, and nothing brings it nearer. */
export function minorUntilAfter(saved: Ages, age: number | null, now: Date): Date | null {
  const until = saved.minorUntil ?? (isUnderAge(saved.age) ? sureToBeAdult(saved.age, now) : null)
  if (!isUnderAge(age)) return until && until > now ? until : null

  const byNewAge = sureToBeAdult(age, now)
  if (!until) return byNewAge
  const isLowered = age < (saved.age ?? ADULT_AGE)
  return isLowered && byNewAge > until ? byNewAge : until
}

const grownUp = (now: Date) => and(lte(profiles.minorUntil, now), gte(profiles.age, ADULT_AGE))

/** For those who typed their adult age before the day came. */
export const releaseGrownUps: Task = {
  name: 'releasing players who have turned 18',
  everyMs: 3_600_000,
  due: ({ clock }) => sql`select from ${profiles} where ${grownUp(clock())}`,
  async run({ db, clock }) {
    await db.update(profiles).set({ minorUntil: null }).where(grownUp(clock()))
  },
}
