import type { ReactNode } from 'react'
import type { Wire } from '#contract/calls.ts'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import { Badge } from '#ui/badge.tsx'
import { Card, Stat } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { FORMS } from './forms.ts'

type Profile = Wire<'GET /players/:assembleId'>['games'][number] & { gameId?: string }

/** What a player says of themselves in one game. The UID shows where the profile has it, which is to its owner. */
export function GameStats({ game, profile, children }: { game: ProfileGame; profile?: Profile; children?: ReactNode }) {
  const { title, idLabel } = GAMES[game]
  const { nameLabel, ranks, stats } = FORMS[game]
  const values: Record<string, string | number | null | undefined> = { ...profile, competitiveTier: profile?.rank }
  const labels = { gameId: idLabel, inGameName: nameLabel, level: t('Level'), ...ranks, ...stats }
  return (
    <Card className="stack gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="heading text-xl">{title}</h3>
        {profile && <Badge>{t('Self-reported')}</Badge>}
      </div>
      {profile ? (
        <dl className="flex flex-wrap gap-x-8 gap-y-3 [&_dd]:text-xl">
          {Object.entries(labels).map(
            ([name, label]) =>
              (values[name] ?? '') !== '' && (
                <Stat key={name} label={label}>
                  {values[name]?.toLocaleString('en-IN')}
                </Stat>
              ),
          )}
        </dl>
      ) : (
        <p className="text-muted">{t('No details yet.')}</p>
      )}
      {profile?.rank === '' && <p className="text-muted text-sm">{t('No rank or level yet.')}</p>}
      {children}
    </Card>
  )
}
