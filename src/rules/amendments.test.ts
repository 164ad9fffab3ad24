import { expect, test } from 'vitest'
import { worded } from '#testing/words.ts'
import { PHASES, phaseOf, SETTINGS, whyFixed } from './amendments.ts'

const PROGRESS = {
  draft: { status: 'draft' },
  published: { status: 'closed' },
  drawn: { status: 'live', isDrawn: true },
  scored: { status: 'live', isDrawn: true, hasResult: true },
  over: { status: 'completed', isDrawn: true, hasResult: true },
}
const fixedIn = (phase, more = {}) => SETTINGS.filter((setting) => whyFixed(setting, { ...PROGRESS[phase], ...more }))

test('each phase fixes more, from nothing in a draft to everything at the end', () => {
  expect(PHASES.map((phase) => phaseOf(PROGRESS[phase]))).toEqual(PHASES)
  const newlyFixed = (phase, earlier) => fixedIn(phase).filter((setting) => !fixedIn(earlier).includes(setting))
  expect(fixedIn('draft')).toEqual([])
  expect(newlyFixed('published', 'draft')).toEqual(['game', 'gameName', 'mode', 'teamSize', 'timeZone'])
  expect(newlyFixed('drawn', 'published')).toEqual(['lobbySize', 'firstSlot', 'checkInOpens', 'checkInCloses'])
  expect(newlyFixed('scored', 'drawn')).toEqual(['scoring', 'disputeMinutes'])
  expect(fixedIn('over')).toEqual(SETTINGS)
})

test('every reason is followed by a way out', () => {
  const states = PHASES.flatMap((phase) => [PROGRESS[phase], { ...PROGRESS[phase], isScrim: true }])
  const reasons = states.flatMap((progress) => SETTINGS.flatMap((setting) => whyFixed(setting, progress) ?? []))
  expect(worded(reasons).filter((why) => why.split('. ').length !== 2)).toEqual([])
})
