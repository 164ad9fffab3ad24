import { LinkButton } from '#ui/button.tsx'
import type { Match } from '../matches/queries.ts'

function resultLabel({ voidedBecause, hasResult }: Match): string {
  if (voidedBecause) return 'Restore it'
  return hasResult ? 'Correct result' : 'Enter result'
}

export function ResultLink({ match }: { match: Match }) {
  return <LinkButton to={`matches/${match._id}`}>{resultLabel(match)}</LinkButton>
}
