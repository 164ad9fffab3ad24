import { CircleHelp } from 'lucide-react'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import { RANKS } from '#rules/ranks.ts'
import { Button } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'

const inLobby = (id: string) => ({
  name: 'NightKite',
  id: `UID ${id}`,
  steps: [
    t('Open the game, and tap your picture in the lobby. Your profile opens, with your in-game name.'),
    t('Tap the copy sign beside the UID, and paste it here. That keeps every digit right.'),
    t('Read your level and your rank of this season from the same page.'),
  ],
})

const GUIDES = {
  BGMI: inLobby('5123456789'),
  FREEFIRE: inLobby('1234567890'),
  CODM: inLobby('6749128374650192837'),
  CLASHOFCLANS: {
    name: 'NightKite',
    id: '#2PP0LQ8V',
    steps: [
      t('Open the game, and tap your level at the top left. Your profile opens, with your name.'),
      t('Tap the sign beside the tag under your name, copy it, and paste it here.'),
      t('Read your level and your league from the same page.'),
    ],
  },
  VALORANT: {
    name: 'NightKite',
    id: 'NightKite#IN01',
    steps: [
      t('Open the game, and point at your name in the friends list.'),
      t('Your Riot ID reads name#tag. The part after the # is the tagline.'),
      t('Read your level from your player card, and your rank from Career.'),
    ],
  },
}

export function HowToFill({ game }: { game: ProfileGame }) {
  return (
    <DialogButton
      variant="quiet"
      icon={CircleHelp}
      label={t('How to fill')}
      className="-my-2 -ml-3 justify-self-start text-link!"
      title={t('How to fill {game} game data?', { game: GAMES[game].name })}
    >
      {(close) => (
        <>
          <Drawing game={game} />
          <ol className="stack ml-5 list-decimal gap-2 text-muted text-sm marker:text-accent">
            {GUIDES[game].steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <Button variant="primary" onClick={close}>
            {t('Continue Filling your game details')}
          </Button>
        </>
      )}
    </DialogButton>
  )
}

const MARKERS = [
  [32, 36],
  [286, 62],
  [286, 120],
]

/** A sketch of a profile page, and no game's own. Its numbers are those of the steps. */
function Drawing({ game }: { game: ProfileGame }) {
  const { name, id } = GUIDES[game]
  return (
    <svg viewBox="0 0 320 164" role="img" className="heading fill-text text-[13px]">
      <title>{t('An example profile, with its name, ID, level and rank marked')}</title>
      <rect x="1" y="1" width="318" height="162" rx="16" className="fill-page stroke-2 stroke-edge" />
      <rect x="28" y="32" width="62" height="62" rx="6" className="fill-raised" />
      <path d="M59 42a12 12 0 1 0 .01 0M37 94c0-32 44-32 44 0" className="fill-edge" />
      <text x="102" y="42" fontSize="18">
        {name}
      </text>
      <rect x="100" y="50" width="180" height="24" rx="4" className="fill-raised stroke-accent" />
      <text x="106" y="66.5">
        {id}
      </text>
      <path d="M261 59h7v9h-7zm3-3h7v9" className="fill-none stroke-text" />
      <rect x="100" y="98" width="180" height="44" rx="4" className="fill-raised stroke-accent" />
      <path d="M172 106l11 5v10q0 9-11 14-11-5-11-14v-10z" className="fill-link" />
      <text x="108" y="125">
        {t('Lv. {level}', { level: 64 })}
      </text>
      <text x="190" y="125">
        {RANKS[game][4]}
      </text>
      <path d="M28 108h56M28 121h40M28 134h48M100 86h120" className="stroke-5 stroke-line" />
      {MARKERS.map(([x, y], index) => (
        <g key={y} transform={`translate(${x} ${y})`}>
          <circle r="10" className="fill-accent" />
          <text y="4.5" textAnchor="middle" className="fill-page">
            {index + 1}
          </text>
        </g>
      ))}
    </svg>
  )
}
