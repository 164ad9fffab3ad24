import { expect, onTestFinished, vi } from 'vitest'
import { siteForFile, testOnPostgres as test } from '#testing/site.ts'
import { enterSquad, typedSquad } from '#testing/squads.ts'
import { outcomes, published, signUp, slotsTaken } from '#testing/story.ts'
import { formRow, formRows, formSheet, importTeams, uidOf } from '#testing/team-sheets.ts'
import * as saved from './saved-teams.ts'

const site = siteForFile()
const squads = () => published(site, { mode: 'squad', slots: 64, typedLineups: true })

/** The captain sets out at the same moment, or just as the import has read what is saved. */
test.each(['together', 'midway'])('a UID that is imported and typed %s plays for one team', async (when) => {
  const cup = await squads()
  const captain = await signUp(site)
  const squad = typedSquad()
  squad.players[2].gameUid = uidOf(1, 2)
  let typed = when === 'together' ? enterSquad(cup, captain, squad) : undefined
  const { savedTeamsOf } = saved
  const watched = vi.spyOn(saved, 'savedTeamsOf').mockImplementation(async (...input) => {
    const teams = await savedTeamsOf(...input)
    typed ??= enterSquad(cup, captain, squad)
    return teams
  })
  onTestFinished(() => watched.mockRestore())

  const imported = await importTeams(cup, formSheet([formRow(1)]))
  const codes = await outcomes([imported, typed])
  expect([
    ['ok', 'player_already_entered'],
    ['invalid_sheet', 'ok'],
  ]).toContainEqual(codes)
  expect(await slotsTaken(cup)).toBe(1)
})

test('a sheet that is saved three times at once adds each team once', async () => {
  const cup = await squads()
  const answers = await Promise.all([1, 2, 3].map(() => importTeams(cup, formSheet(formRows(20)))))
  expect(answers.map(({ data }) => data.length).sort()).toEqual([0, 0, 20])
})
