import { IdCard, ShieldCheck } from 'lucide-react'
import { playerPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { LinkButton, TextLink } from '#ui/button.tsx'
import { Row, Rows, Stat } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { LogoutButton } from './logout.tsx'
import { useMe, useOwnName } from './me.ts'

export function ProfilePanel() {
  const query = useMe()
  const name = useOwnName(query.data)
  const missing = (
    <TextLink to="/AccountCenter?item=basic" className="font-normal font-sans text-base">
      {t('Add')}
    </TextLink>
  )
  return (
    <>
      <Loaded query={query}>
        {(me) => (
          <>
            <Rows>
              <Row
                picture={<Picture kind="avatar" name={me.username} url={me.avatarUrl} className="size-14" />}
                title={name}
                detail={me.email ?? me.verifiedPhone}
              />
            </Rows>
            <dl className="grid grid-cols-[2fr_1fr] gap-3">
              <Stat label={t('Name')}>{me.fullName ?? missing}</Stat>
              <Stat label={t('Age')}>{me.age ? t('{age} years', { age: me.age }) : missing}</Stat>
            </dl>
            <LinkButton icon={IdCard} to={playerPath(me.assembleId)}>
              {t('My card and career')}
            </LinkButton>
            {me.isOperator && (
              <LinkButton icon={ShieldCheck} to="/operator">
                {t("Operator's page")}
              </LinkButton>
            )}
          </>
        )}
      </Loaded>
      <LogoutButton />
    </>
  )
}
