import { expect, test } from 'vitest'
import { playerCard } from '../cards.ts'
import { inEnglish } from '../reader.ts'
import { drawCard, drawSmallCard } from './card.ts'

const fullest = playerCard(
  {
    username: 'W'.repeat(40),
    assembleId: 'AB12CD34',
    avatarUrl: null,
    skillLevel: 'Professional',
    tagline: 'Calm under fire. '.repeat(5),
    cardTheme: 'BLUE',
    cardMode: 'dark',
    games: ['BGMI', 'FREEFIRE', 'CODM', 'VALORANT'].map((gameType) => ({ gameType, rank: 'Diamond' })),
    career: { games: [{ titles: 2, wins: 14, matches: 1200, tournaments: 40 }] },
  },
  inEnglish,
)

test.each([
  [288, drawCard],
  [176, drawSmallCard],
])('at its least width, %i px, a card has no text under 12 px', (width, draw) => {
  const sizes = draw(fullest, {
    size: (hundredths) => String((hundredths * width) / 100),
    box: (_style, ...children) => children.flat(),
    text: ({ fontSize }) => [Number(fontSize)],
    picture: () => [],
    pattern: () => [],
  })
  expect(sizes.length).toBeGreaterThan(8)
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12)
})

test('a card shows the three proudest figures', () => {
  expect(fullest.earned.map((fact) => fact.join(' '))).toEqual(['Titles 2', 'Wins 14', 'Matches 1,200'])
})
