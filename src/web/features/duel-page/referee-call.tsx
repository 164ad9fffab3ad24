import { Flag } from 'lucide-react'
import { SIDES } from '#rules/duels/duel.ts'
import { Notice } from '#ui/states.tsx'
import { type Duel, type DuelProps, nameOf } from './use-duel.ts'

function describeCall(duel: Duel): string {
  if (duel.refereeCall === 'conflict') return 'The two reports differ, so a referee decides the result.'
  if (duel.refereeCall === 'called') return 'A referee is called to this duel.'
  const [late, alsoLate] = SIDES.filter((side) => !duel.ready[side])
  if (late === undefined) return 'A side was late, so a referee is called.'
  if (alsoLate !== undefined) return 'Both sides are late, so a referee is called.'
  return `${nameOf(duel, late)} is late, so a referee is called.`
}

export function RefereeCall({ duel }: DuelProps) {
  if (!duel.refereeCall) return null
  return (
    <Notice tone="live" icon={Flag}>
      {describeCall(duel)}
      {duel.viewer.side !== null && <p className="text-muted">The referee reads the chat, and answers there.</p>}
    </Notice>
  )
}
