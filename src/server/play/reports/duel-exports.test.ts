import { expect, test } from 'vitest'
import { beats, bracketOf, duelOf, postDuel } from '#testing/duels.ts'
import { siteForFile } from '#testing/site.ts'
import { about } from '#testing/story.ts'

const site = siteForFile()

async function linesOf(cup, list) {
  const asked = { params: { ...about(cup).params, list }, query: { format: 'csv' } }
  const { text } = await cup.host.try('GET /tournaments/:id/exports/:list', asked)
  return text.trim().split('\r\n')
}

test('an elimination exports a row for each duel, and the round that put each team out', async () => {
  const cup = await bracketOf(site, 3, { bestOf: 3 })
  const games = [
    [13, 7],
    [2, 13],
    [1, 2],
  ]
  await postDuel(cup, await duelOf(cup, 'T2', 'T3'), { games })
  await postDuel(cup, await duelOf(cup, 'T1', 'T3'), { forfeits: [cup.entryOf('T3')._id] })
  const [headings, ...duels] = await linesOf(cup, 'results')
  expect(headings).toMatch(/^Group,Duel,Best of,Team 1,Team 2,Winner,Outcome,Forfeited by,.*"Game 3, team 2"$/)
  expect(duels.map((line) => line.replace(/^.*?,/, ''))).toEqual([
    'Semi-final 1,3,T1,,T1,Bye,,,,,,,,,',
    'Semi-final 2,3,T2,T3,T3,Played,,1,2,13,7,2,13,1,2',
    'Final,3,T1,T3,T1,Forfeit,T3,,,,,,,,',
  ])
  expect(await linesOf(cup, 'standings')).toEqual([
    'Group,Rank,Team,Played,Won,Lost,Out in,Note',
    'Stage 1,1,T1,1,1,0,,',
    'Stage 1,2,T3,1,1,1,Final,',
    'Stage 1,3,T2,1,0,1,Semi-final,',
  ])
})

test('a league exports its tie-breaks, and which one decided', async () => {
  const cup = await bracketOf(site, 3, { format: 'roundRobin' })
  await beats(cup, 'T1', 'T2', { score: [13, 0] })
  await beats(cup, 'T2', 'T3')
  await beats(cup, 'T3', 'T1')
  const [headings, first, , last] = await linesOf(cup, 'standings')
  expect([headings, first, last]).toEqual([
    'Group,Rank,Team,Played,Won,Drawn,Lost,Head to head,Game difference,Score difference,Ahead on,Note',
    'Stage 1,1,T1,2,1,0,1,1,0,7,score difference,',
    'Stage 1,3,T2,2,1,0,1,1,0,-7,,',
  ])
})
