import { t } from '#ui/language.tsx'
import type { Season } from '../seasons/season.ts'

const OF_TEAMS = {
  count: (count: number) => t('{count, plural, one {# team} other {# teams}}', { count }),
  title: t('Team'),
  nameHeading: t('Team Name'),
  selectOne: t('Select a team to see its points from each event.'),
  notInTable: t('This team is not in the table'),
  earns: t('A team earns points for its final place in each event, once that event is finished.'),
  askOtherName: t('Did this team also play under another name? Find that one.'),
  askToMerge: t('Count them as one team?'),
  merged: t('The two now count as one team'),
  askToSplit: t('Tick the events that another team played. They get a row of their own.'),
  leaveOne: t('Leave at least one event to this team.'),
  split: t('They now count as two teams'),
}

const OF_PLAYERS: typeof OF_TEAMS = {
  count: (count) => t('{count, plural, one {# player} other {# players}}', { count }),
  title: t('Player'),
  nameHeading: t('Player'),
  selectOne: t('Select a player to see their points from each event.'),
  notInTable: t('This player is not in the table'),
  earns: t('A player earns points for their final place in each event, once that event is finished.'),
  askOtherName: t('Did this player also play under another name? Find that one.'),
  askToMerge: t('Count them as one player?'),
  merged: t('The two now count as one player'),
  askToSplit: t('Tick the events that another player played. They get a row of their own.'),
  leaveOne: t('Leave at least one event to this player.'),
  split: t('They now count as two players'),
}

export const wordsOf = ({ solo }: Season) => (solo ? OF_PLAYERS : OF_TEAMS)
