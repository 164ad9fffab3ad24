import { UserPlus } from 'lucide-react'
import { useState } from 'react'
import { idKindOf } from '#rules/player-ids.ts'
import { Button } from '#ui/button.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { useValues } from '#ui/form/form.tsx'
import { PlayerIdField } from '#ui/form/player-id-field.tsx'
import { t } from '#ui/language.tsx'
import { isRowFilled, nameField, rowsOf, type SquadShape, uidField } from './squad-values.ts'

function labelsOf(row: number, { game, size, substitutes }: SquadShape, firstIsOwn: boolean) {
  const { noun } = idKindOf(game)
  if (row === 0 && firstIsOwn) return { name: t('Your in-game name'), uid: t('Your {idName}', { idName: noun }) }
  const number = row < size ? row + 1 : row - size + 1
  if (row < size)
    return { name: t('Player {number} name', { number }), uid: t('Player {number} {idName}', { number, idName: noun }) }
  if (substitutes === 1) return { name: t('Substitute name'), uid: t('Substitute {idName}', { idName: noun }) }
  return {
    name: t('Substitute {number} name', { number }),
    uid: t('Substitute {number} {idName}', { number, idName: noun }),
  }
}

/** A name and a UID for each player. Substitutes are shown once they are asked for, or filled in. */
export function SquadFields({ shape, firstIsOwn }: { shape: SquadShape; firstIsOwn: boolean }) {
  const [values] = useValues()
  const rows = rowsOf(shape)
  const filled = rows.findLastIndex((row) => isRowFilled(values, row)) + 1
  const [shown, setShown] = useState(shape.size)
  if (filled > shown) setShown(filled)
  return (
    <>
      {rows.slice(0, shown).map((row) => {
        const labels = labelsOf(row, shape, firstIsOwn)
        return (
          <div key={row} className="grid grid-cols-2 items-start gap-3">
            <TextField name={nameField(row)} label={labels.name} autoCapitalize="none" spellCheck={false} />
            <PlayerIdField game={shape.game} name={uidField(row)} label={labels.uid} />
          </div>
        )
      })}
      {shown < rows.length && (
        <Button variant="quiet" icon={UserPlus} className="justify-self-start" onClick={() => setShown(shown + 1)}>
          {t('Add a substitute')}
        </Button>
      )}
    </>
  )
}
