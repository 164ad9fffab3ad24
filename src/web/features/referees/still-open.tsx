import { LockOpen } from 'lucide-react'
import { isHeadToHead } from '#rules/formats/names.ts'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import type { Stage } from './queries.ts'

export function stillOpenText(stage: Stage): string {
  return isHeadToHead(stage)
    ? t('Every referee can see the lobby codes of {stage} until you share it', { stage: stage.name })
    : t('Every referee can see the passwords of {stage} until you share it', { stage: stage.name })
}

/** For an admin who shared the stage before this one. */
export function StillOpen({ stage }: { stage: Stage }) {
  return <Notice icon={LockOpen}>{t('{sentence}.', { sentence: stillOpenText(stage) })}</Notice>
}
