import { Flag } from 'lucide-react'
import { SIDES } from '#rules/duels/duel.ts'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { type Duel, type DuelProps, nameOf } from './use-duel.ts'

function describeCall(duel: Duel): string {
  if (duel.refereeCall === 'conflict') return t('The two reports differ, so a referee decides the result.')
  if (duel.refereeCall === 'called') return t('A referee is called to this duel.')
  const [late, alsoLate] = SIDES.filter((side) => !duel.ready[side])
  if (late === undefined) return t('A side was late, so a referee is called.')
  if (alsoLate !== undefined) return t('Both sides are late, so a referee is called.')
  return t('{team} is late, so a referee is called.', { team: nameOf(duel, late) })
}

export function RefereeCall({ duel }: DuelProps) {
  if (!duel.refereeCall) return null
  return (
    <Notice tone="live" icon={Flag}>
      {describeCall(duel)}
      {duel.viewer.side !== null && <p className="text-muted">{t('The referee reads the chat, and answers there.')}</p>}
    </Notice>
  )
}
