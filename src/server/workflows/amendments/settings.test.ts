import { expect, onTestFinished, test, vi } from 'vitest'
import { amend, amendmentsOf, effectsOf } from '#testing/amendments.ts'
import { seat } from '#testing/replacements.ts'
import { siteForFile } from '#testing/site.ts'
import { enteredSquad, enterSquad, typedSquad } from '#testing/squads.ts'
import {
  about,
  addTeams,
  changesOf,
  draw,
  enterSolo,
  entryOf,
  exported,
  idsOf,
  namesOf,
  newsOf,
  nextDraw,
  organizer,
  player,
  playMatch,
  published,
  signUpShort,
  standings,
  tableOf,
  times,
  tournamentDetails,
  underWay,
  waitInLine,
} from '#testing/story.ts'

const site = siteForFile()
const shown = (cup) => site.visitor().call('GET /tournaments/:id', { params: { id: cup.slug } })
const manyTeams = (count) => Array.from({ length: count }, (_, index) => `Team ${index}`)

test('an amendment changes what it names and nothing else, so two admins do not undo each other', async () => {
  const settings = { checkInOpens: 30, refundPercent: 40, streamingPlatform: ['YouTube', 'Loco'], scoring: 'bgmi-15' }
  const cup = await published(site, { ...settings, entryFee: 4900, listPrice: 9900, typedLineups: true })
  const before = await shown(cup)
  await Promise.all([amend(cup, { name: 'Monsoon Cup' }), amend(cup, { overview: 'Welcome', listPrice: null })])
  const changed = { name: 'Monsoon Cup', overview: 'Welcome', listPrice: null, amendedAt: expect.any(String) }
  expect(await shown(cup)).toEqual({ ...before, ...changed })
  expect(await amendmentsOf(site, cup)).toEqual([`${cup.name} is now called Monsoon Cup`])
})

test('the same prizes in another order are no news', async () => {
  const prizePool = [2, 1].map((rank) => ({ rank, amount: 1000 }))
  const cup = await published(site, { prizePool })
  expect((await amend(cup, { prizePool: prizePool.toReversed() })).data.amendedAt).toBeNull()
})

test('a draft changes in every field, and nobody hears of it', async () => {
  const host = await organizer(site)
  const draft = { ...(await host.call('POST /admin/createTournament', { body: tournamentDetails(site, host) })), host }
  expect(Object.keys((await amend(draft, { game: 'FREEFIRE' })).fields)).toEqual(['lobbySize'])
  const changes = { game: 'FREEFIRE', lobbySize: 12, scoring: 'freefire', timeZone: 'Asia/Dubai' }
  const { data } = await amend(draft, changes)
  expect(data).toMatchObject({ ...changes, scheduledTime: draft.scheduledTime, amendedAt: null })
})

test('what is fixed is refused at its field with the way out, and nothing else of the amendment is saved', async () => {
  const { cup } = await underWay(site)
  expect((await amend(cup, { name: 'Other', mode: 'duo' })).fields.mode).toContain('copy this tournament')
  expect((await amend(cup, { checkInOpens: 30 })).fields.checkInOpens).toContain('undo the draw')
  expect((await amend(cup, { game: cup.game, lobbySize: cup.lobbySize })).data.name).toBe(cup.name)
})

test('scoring changes until the first result, and the table follows it', async () => {
  const cup = await published(site)
  await addTeams(cup, [...'AB'])
  const [group] = await draw(cup, { method: 'snake' })
  await standings(site, cup)
  expect((await amend(cup, { scoring: 'bgmi-15' })).data.scoring).toBe('bgmi-15')
  expect((await amend(cup, { killPoints: 2 })).data).toMatchObject({ scoring: null, killPoints: 2 })
  await playMatch(cup, group, group.entries, [3])
  expect(await tableOf(site, cup)).toEqual(['1 A 21', '2 B 12'])
  expect((await amend(cup, { killPoints: 1 })).fields.scoring).toContain('make a ruling')
})

test('approval binds new entries only, and dropping it approves those who wait', async () => {
  const cup = await published(site, { mode: 'solo' })
  const [early, late] = await times(2, () => player(site))
  await enterSolo(cup, early)
  await amend(cup, { needsApproval: true })
  await enterSolo(cup, late)
  expect([(await entryOf(early)).pending, (await entryOf(late)).pending]).toEqual([false, true])
  expect(await effectsOf(cup, { needsApproval: false })).toContain('This approves 1 entry still awaiting approval')
  expect((await entryOf(late)).pending).toBe(true)
  await amend(cup, { needsApproval: false })
  expect(await newsOf(late)).toContainEqual(expect.stringContaining('is approved'))
  expect((await nextDraw(cup)).data.entrants).toHaveLength(2)
})

test('stricter admission stops newcomers, and not a squad that was already waiting', async () => {
  const cup = await published(site, { slots: 1, typedLineups: true })
  await enteredSquad(site, cup)
  const [waiting, newcomer] = await times(2, () => signUpShort(site))
  const squad = typedSquad()
  await waitInLine(cup, waiting, { squad })
  const questions = [{ key: 'college', label: 'College', kind: 'text', required: true }]
  await amend(cup, { typedLineups: false, emailDomains: ['iitb.ac.in'], entryCode: 'Mood Indigo', questions })
  expect(await effectsOf(cup, { slots: 3 })).toContain('A slot is offered to 1 entry on the waiting list')
  await amend(cup, { slots: 3 })
  expect((await enterSquad(cup, waiting, squad)).data.status).toBe('confirmed')
  expect((await enterSquad(cup, newcomer, typedSquad())).code).toBe('accounts_only')
  const written = [await amendmentsOf(site, cup), await changesOf(cup.host), await newsOf(waiting)]
  expect(JSON.stringify(written)).not.toContain('Mood Indigo')
})

test('an entry that was checked just before admission changed is refused, and meets the new terms next time', async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  const { transact } = site.ctx.db
  const spy = vi.spyOn(site.ctx.db, 'transact').mockImplementationOnce(async (work) => {
    await amend(cup, { questions: [{ key: 'college', label: 'College', kind: 'text', required: true }] })
    return transact(work)
  })
  onTestFinished(() => spy.mockRestore())
  expect([(await enterSolo(cup, person)).code, await entryOf(person)]).toEqual(['admission_changed', undefined])
  expect(Object.keys((await enterSolo(cup, person)).fields)).toEqual(['answers.college'])
  expect((await enterSolo(cup, person, { answers: { college: 'IITB' } })).data.status).toBe('confirmed')
})

test('an answer stays under the question as it was asked', async () => {
  const asking = (label) => ({ questions: [{ key: 'q1', label, kind: 'text' }] })
  const cup = await published(site, { mode: 'solo', ...asking('College') })
  await enterSolo(cup, await player(site), { answers: { q1: 'IITB' } })
  await amend(cup, asking('City'))
  await enterSolo(cup, await player(site), { answers: { q1: 'Pune' } })
  const lines = String(await exported(cup, 'entries', { format: 'csv' }))
    .trim()
    .split(/\r?\n/)
  expect(lines.map((line) => line.split(',').slice(-2).join())).toEqual(['City,College', ',IITB', 'Pune,'])
})

test('substitutes are not taken from a line-up that has them', async () => {
  const cup = await published(site, { typedLineups: true, substitutes: 2 })
  await enteredSquad(site, cup, typedSquad(5))
  expect([(await amend(cup, { substitutes: 0 })).code, (await amend(cup, { substitutes: 1 })).status]).toEqual([
    'substitutes_in_use',
    200,
  ])
})

test('stages that are not drawn change in play, and those that are keep their rows and results', async () => {
  const qualifier = { name: 'Qualifier', advancePerGroup: 2 }
  const cup = await published(site, { slots: 8, lobbySize: 4, stages: [qualifier, { name: 'Final' }] })
  await addTeams(cup, manyTeams(8))
  const groups = await draw(cup)
  for (const group of groups) await playMatch(cup, group)
  const before = await shown(cup)
  const table = await tableOf(site, cup)
  const stages = [qualifier, { name: 'Semi', advancePerGroup: 2 }, { name: 'Final', matches: 5 }]
  const { data } = await cup.host.try('PUT /tournaments/:id/plan', about(cup, { slots: 10, stages }))
  expect(data).toMatchObject({ slots: 10, stages: [before.stages[0], stages[1], stages[2]] })
  expect([idsOf(data.stages).slice(0, 2), await tableOf(site, cup)]).toEqual([idsOf(cup.stages), table])

  const refused = await amend(cup, { stages: [{ ...qualifier, advancePerGroup: 1 }, { name: 'Final' }] })
  expect([refused.code, refused.fields['stages.0.name']]).toEqual(['already_drawn', expect.stringContaining('undo')])
  expect((await amend(cup, { slots: 7 })).code).toBe('plan_too_small')
  expect((await draw(cup))[0].entries).toHaveLength(4)
})

test('late teams beyond the plan block no change, and a slot that is added after the draw takes one more', async () => {
  const stages = [{ name: 'Open', advancePerGroup: 3 }, { name: 'Semi', advancePerGroup: 2 }, { name: 'Final' }]
  const cup = await published(site, { slots: 4, stages })
  await addTeams(cup, [...'ABCD'])
  const [open] = await draw(cup)
  expect((await seat(cup, open, { name: 'Late' })).text).toContain('Edit')
  await amend(cup, { slots: 5 })
  const { data: withLateTeam } = await seat(cup, open, { name: 'Late' })
  expect(withLateTeam.entries).toHaveLength(5)

  await playMatch(cup, withLateTeam)
  const [semi] = await draw(cup)
  expect((await seat(cup, semi, { name: 'Guest' })).status).toBeLessThan(300)
  const { data } = await amend(cup, { slots: 6, stages: [stages[0], stages[1], { name: 'Final', matches: 5 }] })
  expect([idsOf(data.stages), data.stages[2].matches]).toEqual([idsOf(cup.stages), 5])
})

test('a final is added to a stage that was drawn as the only one', async () => {
  const cup = await published(site)
  await addTeams(cup, [...'ABCD'])
  const [group] = await draw(cup, { method: 'snake' })
  await playMatch(cup, group)
  const withFinal = (advancePerGroup) => ({ stages: [{ name: 'Main event', advancePerGroup }, { name: 'Final' }] })
  expect(Object.keys((await amend(cup, withFinal(4))).fields)).toEqual(['stages.0.advancePerGroup'])
  await amend(cup, withFinal(2))
  expect(namesOf((await nextDraw(cup)).data.entrants)).toEqual(['A', 'B'])
})

test('teams that skip ahead or are invited keep the stage that they were promised', async () => {
  const first = { name: 'Open', advancePerGroup: 4, byes: [{ upTo: 1, stage: 3 }] }
  const semi = { name: 'Semi', advancePerGroup: 2 }
  const final = { name: 'Final', invitedSlots: 1 }
  const cup = await published(site, { stages: [first, semi, final] })
  await addTeams(cup, manyTeams(8))
  await addTeams(cup, ['Guest'], 3)
  await draw(cup)
  const codeOf = async (...later) => (await amend(cup, { stages: [first, ...later] })).code
  expect(await codeOf(final)).toBe('byes_devalued')
  expect(await codeOf(semi, { ...final, advancePerGroup: 2 }, { name: 'Grand final' })).toBe('byes_devalued')
  expect(await codeOf(semi, { name: 'Final' })).toBe('plan_too_small')
  expect(await codeOf({ ...semi, advancePerGroup: 1 }, final)).toBeUndefined()
})

test('a wild card that has been taken keeps its slot, its stage and its price', async () => {
  const stages = [{ name: 'Open', advancePerGroup: 6 }, { name: 'Semi', advancePerGroup: 3 }, { name: 'Final' }]
  const cup = await published(site, { mode: 'solo', stages })
  await amend(cup, { wildCardSlots: 2, wildCardStage: 3 })
  await enterSolo(cup, await player(site), { wildCard: true })
  const codeOf = async (changes) => (await amend(cup, changes)).code
  expect(await codeOf({ wildCardSlots: 0 })).toBe('plan_too_small')
  expect(await codeOf({ wildCardStage: 2 })).toBe('wild_cards_moved')
  expect(await codeOf({ wildCardFee: 500 })).toBe('terms_worse')
  expect(await codeOf({ wildCardSlots: 1 })).toBeUndefined()
})

test('those whom an earlier stage put out are not told', async () => {
  const cup = await published(site, { mode: 'solo', stages: [{ name: 'Open', advancePerGroup: 1 }, { name: 'Final' }] })
  const [winner, loser] = await times(2, () => player(site))
  for (const person of [winner, loser]) await enterSolo(cup, person)
  await playMatch(cup, (await draw(cup, { method: 'snake' }))[0])
  await draw(cup)
  await amend(cup, { importantDetails: 'Be online at 7' })
  const isTold = async (person) => (await newsOf(person))[0].includes('important details')
  expect([await isTold(winner), await isTold(loser)]).toEqual([true, false])
})
