import { ordinal } from '#rules/prizes.ts'
import { Card, Section, Stat } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import type { Season } from '../seasons/season.ts'
import { wordsOf } from './words.ts'

/** Places in a row that earn the same, as one. */
function bandsOf(points: number[]): { places: string; points: number }[] {
  return [...new Set(points)].map((value) => {
    const first = points.indexOf(value) + 1
    const last = points.lastIndexOf(value) + 1
    return { places: first === last ? say(ordinal(first)) : `${first}–${last}`, points: value }
  })
}

export default function SeasonRules({ season }: { season: Season }) {
  const { description, points, countBest } = season
  const sentences = [
    wordsOf(season).earns,
    t('A place below {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} earns nothing.', {
      place: points.length,
    }),
    t('Those who share a place each get its points.'),
    t('Some events are worth more or less than others. "Points ×2" doubles the points of that event.'),
    countBest
      ? t('Each total is of the best {countBest, plural, one {# event} other {# events}}. The others are dropped.', {
          countBest,
        })
      : t('Every event counts towards the total.'),
    t(
      'Of two with the same total, the one that won more events is ahead. After that, the better place in the last event played decides.',
    ),
  ]
  return (
    <div className="stack items-start gap-6 lg:grid-cols-2">
      <Section title={t('How it works')}>
        <Card className="stack gap-4">
          {description && <p className="whitespace-pre-line">{description}</p>}
          <ul className="stack list-disc gap-1.5 pl-5 text-muted">
            {sentences.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </Card>
      </Section>
      <Section title={t('Points by place')}>
        <Card>
          <dl className="grid grid-cols-4 gap-4">
            {bandsOf(points).map((band) => (
              <Stat key={band.places} label={band.places}>
                {band.points}
              </Stat>
            ))}
          </dl>
        </Card>
      </Section>
    </div>
  )
}
