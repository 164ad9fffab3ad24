import type { ReactNode } from 'react'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import { playerPath } from '#rules/paths.ts'
import { Button, TextLink } from '#ui/button.tsx'
import { Row, Rows } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { Contacts, PasswordAndSecurity, UsernameForm } from '../accounts/login-settings.tsx'
import { GameProfileForm } from '../game-profiles/game-profile-form.tsx'
import { DeleteGame, SelectGames } from '../game-profiles/select-games.tsx'
import { AlertSettings } from '../notifications/alert-settings.tsx'
import { YourData } from '../privacy/your-data.tsx'
import { CardActions } from './card-actions.tsx'
import { DetailsForm } from './details-form.tsx'
import { PictureForm } from './picture-form.tsx'
import { PlayerCard } from './player-card.tsx'
import { PARTS } from './sections.ts'

export interface Item {
  id: string
  title: string
  /** `advance` opens the item named, or else the next. */
  show: (advance: (id?: string) => void) => ReactNode
}

/** The Account Center's sections, each with its items. `games` are those that get an item. */
export function sectionsOf(me: Me, games: ProfileGame[]): { id: string; title: string; items: Item[] }[] {
  const saved = (advance: () => void) => () => {
    toast.success(t('Saved'))
    advance()
  }
  const part = (id: keyof typeof PARTS): Item => ({
    id,
    title: PARTS[id].title,
    show: (advance) => (
      <DetailsForm
        me={me}
        part={PARTS[id]}
        submit={t('Save')}
        failure={t('Error Updating Details')}
        onlyIfChanged
        onSaved={saved(advance)}
      />
    ),
  })
  const account: Item[] = [
    { id: 'email', title: t('Email Id And Login Phone'), show: () => <Contacts me={me} /> },
    { id: 'username', title: t('Username'), show: (advance) => <UsernameForm me={me} onSaved={advance} /> },
    {
      id: 'picture',
      title: t('Profile Picture'),
      show: (advance) => <PictureForm me={me} submit={t('Save')} onlyIfChanged onDone={saved(advance)} />,
    },
    {
      id: 'password',
      title: t('Password And Security'),
      show: (advance) => <PasswordAndSecurity me={me} onSaved={advance} />,
    },
  ]
  const selection: Item = {
    id: 'games',
    title: t('Select Games'),
    show: (advance) => <SelectGames me={me} submit={t('Save Selections')} onSaved={([first]) => advance(first)} />,
  }
  const gameItems = games.map(
    (game): Item => ({
      id: game,
      title: GAMES[game].title,
      show: (advance) => (
        <>
          <GameProfileForm game={game} onlyIfChanged onSaved={advance} />
          {me.favouriteGames.includes(game) && (
            <DeleteGame me={me} game={game} onDeleted={([first]) => advance(first ?? 'games')} />
          )}
        </>
      ),
    }),
  )
  const privacy: Item[] = [
    { id: 'card', title: t('Esports Card'), show: () => <CardItem me={me} /> },
    { id: 'data', title: t('Your Data'), show: () => <YourData me={me} /> },
  ]
  return [
    { id: 'account', title: t('Account Settings'), items: account },
    { id: 'personal', title: t('Personal Info'), items: [part('basic'), part('address')] },
    { id: 'education', title: t('Educational Center'), items: [part('diary')] },
    { id: 'esports', title: t('Esports Insights'), items: [part('base'), part('social'), selection, ...gameItems] },
    { id: 'privacy', title: t('Card And Privacy'), items: privacy },
    {
      id: 'notifications',
      title: t('Notifications'),
      items: [{ id: 'alerts', title: t('Alerts'), show: () => <AlertSettings /> }],
    },
  ]
}

function CardItem({ me }: { me: Me }) {
  const { username, assembleId, pageHidden } = me
  const path = playerPath(assembleId)
  return (
    <>
      <PlayerCard me={me} />
      <CardActions name={username ?? t('Player')} owner={{ assembleId }} />
      <Rows>
        <Row
          title={pageHidden ? t('Your public page is hidden') : t('Your public page is open to all')}
          detail={<TextLink to={path}>{location.host + path}</TextLink>}
        >
          <Button onClick={() => change('POST /user/updateUserDetails', { body: { pageHidden: !pageHidden } })}>
            {pageHidden ? t('Show it') : t('Hide it')}
          </Button>
        </Row>
      </Rows>
    </>
  )
}
