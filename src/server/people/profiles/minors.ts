import { and, gte, lte, sql } from 'drizzle-orm'
import { DateTime } from 'luxon'
import type { Task } from '#platform/scheduler.ts'
import { ADULT_AGE } from '#rules/ages.ts'
import { profiles } from './tables.ts'

// Someone who has given an age under 18 stays a minor until they are sure to be 18, whatever age they type later.

type Ages = Pick<typeof profiles.$inferSelect, 'age' | 'minorUntil'>

const isUnderAge = (age: number | null): age is number => age !== null && age < ADULT_AGE

export const isMinor = ({ age, minorUntil }: Ages) => isUnderAge(age) || minorUntil !== null

/** A profile's `minorUntil` once `age` is saved in it. */
export function minorUntilAfter(saved: Ages, age: number | null, now: Date): Date | null {
  if (saved.minorUntil) {
    const hasGrownUp = saved.minorUntil <= now && !isUnderAge(age)
    return hasGrownUp ? null : saved.minorUntil
  }
  const underAge = [saved.age, age].find(isUnderAge)
  if (!underAge) return null
  return DateTime.fromJSDate(now)
    .plus({ years: ADULT_AGE - underAge })
    .toJSDate()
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
