import clsx from 'clsx'
import { type Both, otherSide, SIDES } from '#rules/duels/duel.ts'
import { t } from '#ui/language.tsx'
import { Screenshot } from '../images/screenshot.tsx'
import { type Duel, type DuelProps, nameOf } from './use-duel.ts'

/** A result that stands, or a side's report of one. */
export interface Score {
  games: Both<number>[]
  forfeits: string[]
  screenshotUrls: string[]
}

export function gameLabel({ veto }: Duel, index: number): string {
  const map = veto?.maps[index]?.map
  const game = t('Game {number}', { number: index + 1 })
  return map ? `${game} · ${map}` : game
}

export function Games({ duel, score: { games, forfeits, screenshotUrls } }: DuelProps & { score: Score }) {
  const forfeiting = SIDES.filter((side) => forfeits.includes(duel.entryIds[side] ?? ''))
  return (
    <>
      {forfeiting.map((side) => (
        <p key={side} className="text-muted">
          {t('{team} forfeited.', { team: nameOf(duel, side) })}
        </p>
      ))}
      {games.length > 0 && (
        <table className="w-full table-fixed">
          <thead className="text-muted text-sm">
            <tr>
              <th className="w-2/5 text-left font-normal">
                <span className="sr-only">{t('Game')}</span>
              </th>
              {SIDES.map((side) => (
                <th key={side} className="truncate pl-2 text-right font-normal">
                  {nameOf(duel, side)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y divide-line">
            {games.map((counts, index) => (
              <tr key={gameLabel(duel, index)}>
                <th className="py-2 text-left font-normal text-sm">{gameLabel(duel, index)}</th>
                {SIDES.map((side) => (
                  <td
                    key={side}
                    className={clsx(
                      'heading text-right text-2xl',
                      counts[side] < counts[otherSide(side)] && 'text-muted',
                    )}
                  >
                    {counts[side]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {screenshotUrls.length > 0 && (
        <div className="flex flex-wrap gap-2">
          {screenshotUrls.map((url, index) => (
            <Screenshot key={url} url={url} number={index + 1} small />
          ))}
        </div>
      )}
    </>
  )
}
