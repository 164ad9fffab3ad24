import { Download } from 'lucide-react'
import { request } from '#app/api.ts'
import { useMe } from '#app/me.ts'
import { lostLettersWarning, readIncompleteNames } from '#rules/incomplete-names.ts'
import { fileNameOf } from '#rules/names.ts'
import { playerPath, teamPath } from '#rules/paths.ts'
import { Button } from '#ui/button.tsx'
import { say, t } from '#ui/language.tsx'
import { download, ShareButton } from '#ui/share.tsx'
import { toast } from '#ui/toast.tsx'

export type CardOwner = { assembleId: string } | { teamId: string }

export function CardActions({ name, owner }: { name: string; owner: CardOwner }) {
  async function file(): Promise<File> {
    const answer = await ('teamId' in owner
      ? request('GET /teams/:teamId/card.png', { params: owner })
      : request('GET /players/:assembleId/card.png', { params: owner }))
    const incompleteNames = readIncompleteNames(answer.headers)
    if (incompleteNames.length > 0) toast.notice(say(lostLettersWarning(incompleteNames)))
    return new File([await answer.blob()], `${fileNameOf(name) || 'esports'}-card.png`, { type: 'image/png' })
  }
  const me = useMe().data
  const hidden = me?.pageHidden && 'assembleId' in owner && owner.assembleId.toUpperCase() === me.assembleId
  const path = 'teamId' in owner ? teamPath(owner.teamId) : playerPath(owner.assembleId)
  return (
    <div className="grid grid-cols-2 items-start gap-2">
      <Button icon={Download} onClick={() => file().then(download)}>
        {t('Download')}
      </Button>
      <ShareButton
        title={t('{name} on Assemble', { name })}
        path={path}
        file={file}
        whyNot={hidden ? t('Your page is hidden') : undefined}
      >
        {t('Share')}
      </ShareButton>
    </div>
  )
}
