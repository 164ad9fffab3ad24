const counts = { totalMatches: 'Total matches', winCount: 'Wins', totalKills: 'Total kills' }
const stats = { kdRatio: 'K/D ratio', ...counts }
const mobile = { id: 'gameId', nameLabel: 'In-game name', ranks: { rank: 'Rank' } } as const

/** How the games' profiles differ, in the specification's field names. */
export const FORMS = {
  BGMI: { ...mobile, path: 'bgmi', word: 'BGMI', stats: { ...stats, ratingPoints: 'Rating points', region: 'Region' } },
  CODM: { ...mobile, path: 'codm', word: 'CODM', stats: { ...stats, totalScore: 'Total score' } },
  FREEFIRE: { ...mobile, path: 'freefire', word: 'FreeFire', stats, ranks: { rank: 'BR Rank', csRank: 'CS Rank' } },
  CLASHOFCLANS: {
    ...mobile,
    path: 'clashofclans',
    word: 'Clash of Clans',
    ranks: { rank: 'League' },
    stats: { ratingPoints: 'Trophies', totalScore: 'War stars' },
  },
  VALORANT: {
    id: 'riotId',
    nameLabel: 'Tagline',
    ranks: { competitiveTier: 'Rank' },
    path: 'valorant',
    word: 'Valorant',
    stats: counts,
  },
} as const
