import { t } from '#ui/language.tsx'

const counts = { totalMatches: t('Total matches'), winCount: t('Wins'), totalKills: t('Total kills') }
const stats = { kdRatio: t('K/D ratio'), ...counts }
const mobile = { id: 'gameId', nameLabel: t('In-game name'), ranks: { rank: t('Rank') } } as const

/** How the games' profiles differ, in the specification's field names. */
export const FORMS = {
  BGMI: {
    ...mobile,
    path: 'bgmi',
    word: 'BGMI',
    stats: { ...stats, ratingPoints: t('Rating points'), region: t('Region') },
  },
  CODM: { ...mobile, path: 'codm', word: 'CODM', stats: { ...stats, totalScore: t('Total score') } },
  FREEFIRE: {
    ...mobile,
    path: 'freefire',
    word: 'FreeFire',
    stats,
    ranks: { rank: t('BR Rank'), csRank: t('CS Rank') },
  },
  CLASHOFCLANS: {
    ...mobile,
    path: 'clashofclans',
    word: 'Clash of Clans',
    ranks: { rank: t('League') },
    stats: { ratingPoints: t('Trophies'), totalScore: t('War stars') },
  },
  VALORANT: {
    id: 'riotId',
    nameLabel: t('Tagline'),
    ranks: { competitiveTier: t('Rank') },
    path: 'valorant',
    word: 'Valorant',
    stats: counts,
  },
} as const
