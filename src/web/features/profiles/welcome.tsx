import { type Me, useOwnName } from '#app/me.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { TextLink } from '#ui/button.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { t } from '#ui/language.tsx'

export function Welcome({ me, copiedMs }: { me: Me; copiedMs?: number }) {
  const name = useOwnName(me)
  return (
    <div>
      <div className="flex items-center gap-3">
        <Picture kind="avatar" name={me.username} url={me.avatarUrl} className="size-14" />
        <div className="min-w-0">
          <p className="text-muted text-sm">{t('Welcome')}</p>
          <h2 className="heading text-3xl">{name}</h2>
          {!me.username && (
            <TextLink to="/AccountCenter?item=username" className="-my-2 text-sm">
              {t('Choose a username')}
            </TextLink>
          )}
        </div>
      </div>
      <p className="caption -mb-3 flex items-center gap-1 text-muted">
        {t('ASSEMBLE UID:')} <span className="text-base text-text">{me.assembleId}</span>
        <CopyButton what={t('Assemble UID')} text={me.assembleId} shownMs={copiedMs} />
      </p>
    </div>
  )
}
