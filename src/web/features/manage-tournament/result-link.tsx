import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import type { Match } from '../matches/queries.ts'

function resultLabel({ voidedBecause, hasResult }: Match): string {
  if (voidedBecause) return t('Restore it##match')
  return hasResult ? t('Correct result') : t('Enter result')
}

export function ResultLink({ match }: { match: Match }) {
  return <LinkButton to={`matches/${match._id}`}>{resultLabel(match)}</LinkButton>
}
