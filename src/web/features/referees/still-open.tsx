import { LockOpen } from 'lucide-react'
import { Notice } from '#ui/states.tsx'

export const stillOpenText = (stage: string) => `Every referee can see the passwords of ${stage} until you share it`

/** For an admin who shared the stage before this one. */
export function StillOpen({ stage }: { stage: string }) {
  return <Notice icon={LockOpen}>{stillOpenText(stage)}.</Notice>
}
