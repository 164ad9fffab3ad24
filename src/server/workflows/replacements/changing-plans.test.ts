import { expect, test } from 'vitest'
import { pick } from '#rules/random.ts'
import {
  expectCleanAudit,
  expectNoOutsiderSeesARoom,
  expectNothingOversold,
  expectTablesToAddUp,
} from '#testing/changing-plans/checks.ts'
import { openEvent, playing, presentIn, recordDraw } from '#testing/changing-plans/event.ts'
import { postAnyResult, STEPS, unplayed } from '#testing/changing-plans/steps.ts'
import { siteForFile } from '#testing/site.ts'
import { about, complete, draw, namesOf, payoutsOf, standings } from '#testing/story.ts'

const site = siteForFile()

const EVENTS = Number(process.env.CHANGING_EVENTS ?? 3)
const FIRST_SEED = Number(process.env.CHANGING_FROM ?? 1)
const STEPS_BY_STAGE = [30, 10]

async function expectAllToHold(event) {
  await expectNothingOversold(event)
  await expectNoOutsiderSeesARoom(event)
  await expectTablesToAddUp(event)
  await expectCleanAudit(event)
}

/** A stage cannot end without a result, so one that everybody has left gets a team. */
async function refillDesertedStage(event) {
  const hasResult = event.matches.some(({ group, result }) => result && event.openGroups.includes(group))
  if (hasResult || playing(event).length > 0) return
  expect(await STEPS['a late team comes'](event)).toBe(true)
}

async function playOutStage(event) {
  await refillDesertedStage(event)
  for (const match of unplayed(event)) {
    const teams = presentIn(match.group)
    if (teams.length > 0) {
      expect(await postAnyResult(event, match, teams)).toBe(true)
    } else {
      await event.cup.host.call('POST /matches/:id/void', about(match, { reason: 'Every team has left' }))
      match.result = []
    }
  }
}

async function expectPrizesForThoseWhoStayed({ cup }) {
  const { rows } = await standings(site, cup)
  const winners = rows.filter(({ withdrawn }) => !withdrawn).slice(0, 2)
  expect(namesOf(await payoutsOf(cup))).toEqual(namesOf(winners))
}

async function runEvent(seed, story) {
  const event = await openEvent(site, seed)
  for (const [index, steps] of STEPS_BY_STAGE.entries()) {
    if (index > 0) await recordDraw(event, await draw(event.cup))
    for (let count = 0; count < steps; count++) {
      const name = pick(event.random, Object.keys(STEPS))
      const step = { seed, name }
      story.push(step)
      step.happened = Boolean(await STEPS[name](event))
      await expectAllToHold(event)
    }
    await playOutStage(event)
  }
  await complete(event.cup)
  await expectPrizesForThoseWhoStayed(event)
  await event.cup.host.call('POST /tournaments/:id/reopening', about(event.cup, { reason: 'A result was wrong' }))
  await STEPS['a result is corrected'](event)
  await expectAllToHold(event)
  await complete(event.cup)
  await expectPrizesForThoseWhoStayed(event)
  await expectCleanAudit(event)
}

test('whatever changes in a paid event, slots, rooms, tables and money stay right', {
  timeout: EVENTS * 120_000,
}, async () => {
  const story = []
  for (let seed = FIRST_SEED; seed < FIRST_SEED + EVENTS; seed++) {
    await runEvent(`plans ${seed}`, story).catch((error) => {
      const steps = story.filter((step) => step.seed === `plans ${seed}`)
      const told = steps.map(({ name, happened }) => (happened === false ? `(${name})` : name))
      error.message += `\nIn event ${seed}, after: ${told.join(', ')}`
      throw error
    })
  }
  const happened = story.filter((step) => step.happened)
  expect(new Set(namesOf(happened))).toEqual(new Set(Object.keys(STEPS)))
})
