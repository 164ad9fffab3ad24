import { LockOpen } from 'lucide-react'
import { isHeadToHead } from '#rules/formats/names.ts'
import { lobbyWords } from '#rules/lobby-words.ts'
import { Notice } from '#ui/states.tsx'
import type { Stage } from './queries.ts'

export function stillOpenText(stage: Stage): string {
  const { passwords } = lobbyWords(isHeadToHead(stage))
  return `Every referee can see the ${passwords} of ${stage.name} until you share it`
}

/** For an admin who shared the stage before this one. */
export function StillOpen({ stage }: { stage: Stage }) {
  return <Notice icon={LockOpen}>{stillOpenText(stage)}.</Notice>
}
