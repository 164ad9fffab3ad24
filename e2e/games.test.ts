import { expect } from 'vitest'
import { browserForFile, fill, follow, press, see, test } from '#testing/browser.ts'
import { expectSound } from '#testing/soundness.ts'
import { entryOf, published, signUp } from '#testing/story.ts'

const site = browserForFile()

test('a captain pastes a Valorant side, and mends the Riot ID that lacks its tag', async () => {
  const cup = await published(site, { game: 'VALORANT', typedLineups: true })
  const captain = await signUp(site)
  const page = await site.open(`/t/${cup.slug}`, { as: captain })
  await see(page, '5v5')
  await follow(page, 'REGISTER NOW')
  await press(page, "Paste your squad's message")
  await fill(page, {
    "Your squad's message": 'Team: Owls\n1. Night Kite#IN1\n2. Sage#EUW\n3. Ravi - Viper#007\n4. Omen#IN1',
  })
  await fill(page, { 'Player 5 name': 'Jett', 'Player 5 Riot ID': 'Jett' })
  await press(page, 'Take the slot for free')
  await see(page, 'Riot ID must be a name, a # and a tagline')
  await expectSound(page, 'valorant-side')

  await fill(page, { 'Player 5 Riot ID': 'Jett#IN1' })
  await press(page, 'Take the slot for free')
  await see(page, 'Owls is registered')
  const { players } = await entryOf(captain)
  expect(players.map(({ gameUid }) => gameUid)).toEqual([
    'night kite#in1',
    'sage#euw',
    'viper#007',
    'omen#in1',
    'jett#in1',
  ])

  await page.goto(`${site.url}/TeamLounge?game=VALORANT`)
  await see(page, 'Owls')
  await expectSound(page, 'valorant-team')
})

test("a captain types a side for an organizer's own game", async () => {
  const gameName = 'Mobile Legends Bang Bang Campus Edition'
  const cup = await published(site, { game: 'OTHER', gameName, mode: 'duo' })
  const page = await site.open(`/t/${cup.slug}`, { as: await signUp(site) })
  await see(page, gameName)
  await follow(page, 'REGISTER NOW')
  await fill(page, {
    'Team name': 'Rooks',
    'Your in-game name': 'Asha',
    'Your ID': 'asha_r',
    'Player 2 name': 'Ravi',
    'Player 2 ID': 'rv 99',
  })
  await press(page, 'Take the slot for free')
  await see(page, 'Rooks is registered')
  await see(page, 'Asha, Ravi')
  await expectSound(page, 'own-game-entered')
})

test('a player adds a Clash of Clans profile, and confirms its tag as the game writes it', async () => {
  const page = await site.open('/AccountCenter?item=CLASHOFCLANS', { as: await signUp(site) })
  await fill(page, { 'Player tag': '2ppo', 'In-game name': 'Chief', League: 'Titan', Level: '180' })
  await expectSound(page, 'clash-profile')
  await press(page, 'Save')
  await see(page.getByRole('dialog'), '#2PP0')
  await press(page, 'Save and lock')
  await see(page, 'Clash of Clans game data added')
})
