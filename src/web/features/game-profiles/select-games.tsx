import { Check, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { GAMES, PROFILE_GAMES, type ProfileGame } from '#rules/games.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Button } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { tabStore } from '#ui/storage.ts'

const saveGames = (favouriteGames: ProfileGame[]) =>
  change('POST /user/updateUserDetails', { body: { favouriteGames } })

export function SelectGames({
  me,
  submit,
  onSaved,
}: {
  me: Me
  submit: string
  onSaved: (games: ProfileGame[]) => unknown
}) {
  // As with a form, the picks outlast a reload, but not a change to what is saved.
  const draft = `draft games ${me.favouriteGames}`
  const [chosen, setChosen] = useState(tabStore.read<ProfileGame[]>(draft) ?? me.favouriteGames)
  function toggle(game: ProfileGame): void {
    const picks = PROFILE_GAMES.filter((other) => (other === game ? !chosen.includes(game) : chosen.includes(other)))
    tabStore.write(draft, picks)
    setChosen(picks)
  }
  async function save(): Promise<void> {
    await saveGames(chosen)
    tabStore.write(draft, undefined)
    await onSaved(chosen)
  }
  return (
    <>
      <ul className="grid grid-cols-2 gap-3">
        {PROFILE_GAMES.map((game) => {
          const { title } = GAMES[game]
          const on = chosen.includes(game)
          const Mark = on ? Check : Plus
          return (
            <li key={game} className={`${CARD} relative flex overflow-hidden ${on ? 'border-text!' : ''}`}>
              <button
                type="button"
                aria-pressed={on}
                className="stack flex-1 text-left -outline-offset-2"
                onClick={() => toggle(game)}
              >
                <Picture kind="banner" name={title} className={`h-20 transition ${on ? '' : 'opacity-50 grayscale'}`} />
                <span className="heading flex items-center justify-between gap-1 p-3 sm:text-lg">
                  {title}
                  <Mark size={20} className={`shrink-0 ${on ? 'text-success' : 'text-muted'}`} />
                </span>
              </button>
              {on && (
                <Button
                  icon={Trash2}
                  aria-label={t('Delete {name}', { name: title })}
                  className="absolute top-1 right-1"
                  onClick={() => toggle(game)}
                />
              )}
            </li>
          )
        })}
      </ul>
      <Button variant="primary" whyNot={chosen.length === 0 ? t('Pick at least one game') : undefined} onClick={save}>
        {submit}
      </Button>
    </>
  )
}

export function DeleteGame({
  me,
  game,
  onDeleted,
}: {
  me: Me
  game: ProfileGame
  onDeleted?: (left: ProfileGame[]) => void
}) {
  const left = me.favouriteGames.filter((other) => other !== game)
  const { name, idLabel } = GAMES[game]
  return (
    <ConfirmButton
      variant="quiet"
      icon={Trash2}
      label={t('Delete game')}
      title={t('Delete {name}?', { name })}
      consequence={t(
        'It leaves your card and your page. A saved {idLabel} stays locked to your account, and your teams and entries stay.',
        { idLabel },
      )}
      confirm={t('Delete')}
      onConfirm={() => saveGames(left).then(() => onDeleted?.(left))}
    />
  )
}
