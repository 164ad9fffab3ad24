import { lazy, Suspense } from 'react'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Skeleton } from '#ui/states.tsx'

const GameProfileForm = lazy(async () => ({
  default: (await import('./game-profile-form.tsx')).GameProfileForm,
}))

/** Asks on the spot, so that a newcomer from a shared link does not lose the tournament or the team. */
export function AddUid({ game }: { game: ProfileGame }) {
  const label = t('Add your {idLabel}', { idLabel: GAMES[game].idLabel })
  return (
    <DialogButton label={label} title={label} className="mt-1">
      {() => (
        <Suspense fallback={<Skeleton />}>
          <GameProfileForm game={game} />
        </Suspense>
      )}
    </DialogButton>
  )
}
