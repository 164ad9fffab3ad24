import { ExternalLink, RefreshCw, Ticket } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { passPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { ShareButton } from '#ui/share.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'

interface Props {
  entry: { _id: string; name: string }
  headToHead: boolean
}

/** For an entry's captain and the admins. It shows nothing for an entry that has no pass. */
export function PassButton({ entry, headToHead }: Props & { entry: { hasPass: boolean } }) {
  if (!entry.hasPass) return null
  return (
    <DialogButton icon={Ticket} label={t('Share the pass')} title={t('Pass of {team}', { team: entry.name })}>
      {() => <PassLink entry={entry} headToHead={headToHead} />}
    </DialogButton>
  )
}

export function PassLink({ entry: { _id: id, name }, headToHead }: Props) {
  const consequence = headToHead
    ? t(
        'The old link stops working at once, for everyone who has it. The team needs the new one. A lobby code that they have already seen stays the same.',
      )
    : t(
        'The old link stops working at once, for everyone who has it. The team needs the new one. A room that they have already seen stays the same.',
      )
  async function replace(): Promise<void> {
    await change('PUT /entries/:id/pass', { params: { id } })
    toast.success(t('The pass is replaced. Send the new link to the team'))
  }
  return (
    <Loaded query={useCall('GET /entries/:id/pass', { params: { id } })} skeleton={<Skeleton className="h-12" />}>
      {({ token, url }) => (
        <>
          <p className="text-muted">
            {headToHead
              ? t(
                  'Whoever has this link sees the duels and their lobby codes, without an account. Share it only with the team.',
                )
              : t(
                  'Whoever has this link sees the slot, the matches and the room, without an account. Share it only with the team.',
                )}
          </p>
          <div className="flex items-center gap-2 rounded-md bg-raised pl-3">
            <p className="min-w-0 flex-1 select-all break-all py-2 text-sm">{url}</p>
            <CopyButton what={t('the link')} text={url} />
          </div>
          <ShareButton variant="primary" title={t('Pass of {team}', { team: name })} path={passPath(token)}>
            {t('Share')}
          </ShareButton>
          <div className="grid grid-cols-2 gap-3">
            <LinkButton icon={ExternalLink} to={passPath(token)} target="_blank">
              {t('Open##verb')}
            </LinkButton>
            <ConfirmButton
              icon={RefreshCw}
              label={t('Replace##pass')}
              title={t('Replace the pass of {team}?', { team: name })}
              consequence={consequence}
              confirm={t('Replace it')}
              onConfirm={replace}
            />
          </div>
        </>
      )}
    </Loaded>
  )
}
