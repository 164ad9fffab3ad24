import { CircleAlert, CircleCheck, ClipboardPaste } from 'lucide-react'
import { type ClipboardEvent, type ReactNode, useId, useState } from 'react'
import { GAMES } from '#rules/games.ts'
import { nationalPart } from '#rules/phones.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { readSquadMessage } from '#rules/squad-message.ts'
import { Button } from '#ui/button.tsx'
import { useValues } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { CONTROL } from '#ui/select.tsx'
import { SITE } from '#ui/site.ts'
import { Notice } from '#ui/states.tsx'
import { rowsOf, type SquadShape, squadValues } from '../entries/squad-values.ts'

interface Props {
  shape: SquadShape
  /** That of the signed-in captain, who goes first wherever the message has them. */
  ownUid?: string
  /** The form asks for a phone, which a message may have. */
  takesPhone: boolean
  children: ReactNode
}

interface Outcome {
  found: number
  leftOut: string[]
}

const EXAMPLE_PLAYERS = {
  uid: 'OwlxKing - 5123456789',
  riotId: 'OwlxKing#IN1',
  playerTag: 'OwlxKing - #2PP0LQ8V',
  text: 'OwlxKing - owl_king7',
}

/**
 * Fills the form from a squad's chat message, pasted into any of the fields inside it. Android's keyboard types a
 * paste, and a one-line field would lose its line breaks, so there is a box for it too.
 */
export function PasteSquad({ shape, ownUid, takesPhone, children }: Props) {
  const [values, setValues] = useValues()
  const [boxShown, setBoxShown] = useState(false)
  const [outcome, setOutcome] = useState<Outcome>()
  const boxId = useId()
  const idKind = idKindOf(shape.game)

  function fillFrom(text: string): void {
    const { name, players, phone, unread } = readSquadMessage(text, idKind)
    const own = players.filter(({ gameUid }) => idKind.tidy(gameUid) === ownUid)
    const ordered = [...own, ...players.filter((player) => !own.includes(player))]
    const surplus = ordered.slice(rowsOf(shape).length).map(({ inGameName }) => inGameName)
    setOutcome(text.trim() ? { found: players.length, leftOut: [...surplus, ...unread] } : undefined)
    if (players.length === 0) return
    setValues(squadValues(shape, ordered))
    if (name) setValues({ teamName: name })
    if (phone && takesPhone && SITE.sms && !values.contact) setValues({ contact: nationalPart(phone) })
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text')
    if (readSquadMessage(text, idKind).players.length < 2) return
    event.preventDefault()
    fillFrom(text)
  }

  return (
    <>
      {boxShown ? (
        <div className="stack gap-1.5">
          <label htmlFor={boxId} className="font-medium text-sm">
            {t("Your squad's message")}
          </label>
          <textarea
            id={boxId}
            ref={focusOnce}
            rows={4}
            placeholder={`${t('Team: Night Owls')}\n1. ${EXAMPLE_PLAYERS[GAMES[shape.game].idKind]}\n2. …`}
            className={CONTROL}
            onChange={({ target }) => fillFrom(target.value)}
          />
        </div>
      ) : (
        <Button icon={ClipboardPaste} onClick={() => setBoxShown(true)}>
          {t("Paste your squad's message")}
        </Button>
      )}
      <div role="status" className="empty:hidden">
        {outcome && <PasteOutcome {...outcome} idNoun={idKind.noun} />}
      </div>
      <div onPaste={onPaste} className="stack gap-4">
        {children}
      </div>
    </>
  )
}

function focusOnce(box: HTMLTextAreaElement | null): void {
  box?.focus()
}

function PasteOutcome({ found, leftOut, idNoun }: Outcome & { idNoun: string }) {
  if (found === 0) {
    return (
      <Notice icon={CircleAlert}>
        {t('No player was found. Give each one a line, with their name and {idName}.', { idName: idNoun })}
      </Notice>
    )
  }
  return (
    <Notice tone="success" icon={CircleCheck}>
      {t('The players are filled in. Check them, and that the first is you.')}
      {leftOut.length > 0 && <p className="text-muted">{t('Not used: {lines}', { lines: leftOut.join(' · ') })}</p>}
    </Notice>
  )
}
