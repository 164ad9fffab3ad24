import { Gamepad2, Pencil } from 'lucide-react'
import type { Me } from '#app/me.ts'
import { useCall } from '#app/queries.ts'
import type { ProfileGame } from '#rules/games.ts'
import { LinkButton, TextLink } from '#ui/button.tsx'
import { Card, Section, Stat } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { GameStats } from '../game-profiles/game-stats.tsx'
import { DeleteGame } from '../game-profiles/select-games.tsx'
import { choiceName } from './choice-names.ts'
import { SECTIONS, type SectionName, savedText } from './sections.ts'

export const STEPS = ['personal', 'education', 'gaming', 'games', 'game', 'summary'] as const

export type Step = (typeof STEPS)[number]

export const stepPath = (step: Step) => `/Personalinfo?step=${step}`
export const gamePath = (game: ProfileGame) => `${stepPath('game')}&game=${game}`

export function InfoCard({ me, section }: { me: Me; section: SectionName }) {
  const { title, fields } = SECTIONS[section]
  const edit = (
    <LinkButton icon={Pencil} to={stepPath(section)} aria-label={t('Edit {title}', { title })}>
      {t('Edit')}
    </LinkButton>
  )
  return (
    <Section title={title} action={edit}>
      <Card>
        <dl className="grid grid-cols-2 gap-4 lg:grid-cols-3">
          {Object.entries(savedText(me, SECTIONS[section])).map(([name, text]) => (
            <Stat key={name} label={fields[name]?.label ?? name}>
              <span className="block font-normal font-sans text-base">
                {(fields[name]?.options ? choiceName(text) : text) || (
                  <TextLink to={stepPath(section)} className="-my-3 min-w-11">
                    {t('Add')}
                  </TextLink>
                )}
              </span>
            </Stat>
          ))}
        </dl>
      </Card>
    </Section>
  )
}

export function GameCards({ me }: { me: Me }) {
  const select = <LinkButton to={stepPath('games')}>{t('Select Games')}</LinkButton>
  return (
    <Section title={t('Your games')} action={select}>
      {me.favouriteGames.length === 0 && (
        <Empty icon={Gamepad2} title={t('No games yet')} text={t("Add a game's UID to enter its tournaments.")} />
      )}
      <Loaded query={useCall('GET /gamingInfo/get', {})}>
        {(profiles) =>
          me.favouriteGames.map((game) => (
            <GameStats key={game} game={game} profile={profiles.find(({ gameType }) => gameType === game)}>
              <div className="flex gap-2">
                <LinkButton icon={Pencil} to={gamePath(game)}>
                  {t('Edit')}
                </LinkButton>
                <DeleteGame me={me} game={game} />
              </div>
            </GameStats>
          ))
        }
      </Loaded>
    </Section>
  )
}
