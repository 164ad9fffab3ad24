import { Fragment, type ReactNode, useState } from 'react'
import { Navigate, useLocation, useNavigate } from 'react-router'
import { type Me, useMe } from '#app/me.ts'
import { FinishOnboardingButton, Page, useFinishOnboarding } from '#app/page.tsx'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import { LinkButton } from '#ui/button.tsx'
import { Section } from '#ui/card.tsx'
import type { Values } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { TabLinks, useChoice, useParam } from '#ui/tabs.tsx'
import { GameProfileForm } from '../game-profiles/game-profile-form.tsx'
import { GameTabs } from '../game-profiles/game-tabs.tsx'
import { DeleteGame, SelectGames } from '../game-profiles/select-games.tsx'
import { Consent } from '../privacy/consent.tsx'
import { DetailsForm } from './details-form.tsx'
import { GameCards, gamePath, InfoCard, STEPS, stepPath } from './info-cards.tsx'
import { PlayerCard } from './player-card.tsx'
import { SECTIONS, type SectionName } from './sections.ts'

/** For each section: its tab, where saving and skipping its form lead, and the way on from its read-only card. */
const FLOW = {
  personal: {
    tab: t('PERSONAL'),
    submit: t('Save'),
    saved: '/PersonalInfoCard',
    skipped: stepPath('education'),
    onward: [t('Add Educational Information'), stepPath('education')],
  },
  education: {
    tab: t('EDUCATIONAL'),
    submit: t('Save'),
    saved: '/EducationInfoCard',
    skipped: '/EducationInfoCard',
    onward: [t('Add Gaming Information'), stepPath('gaming')],
  },
  gaming: {
    tab: t('GAMING'),
    submit: t('Save & Continue'),
    saved: stepPath('games'),
    skipped: stepPath('summary'),
    onward: [t('Select Games'), stepPath('games')],
  },
} as const

const SECTION_NAMES = Object.keys(FLOW) as SectionName[]

interface StepProps {
  me: Me
  /** Shows what is being typed on the card. */
  onValues: (values: Values) => void
}

interface FrameProps {
  section: SectionName
  first?: boolean
  children: (props: StepProps) => ReactNode
}

/** A step of the wizard, beside the card that it builds. */
function Frame({ section, first, children }: FrameProps) {
  const { key } = useLocation()
  const [typed, setTyped] = useState<{ key: string; values: Values }>()
  const tabs = SECTION_NAMES.map((name) => ({ label: FLOW[name].tab, to: stepPath(name), current: name === section }))
  return (
    <Page title={t('Your profile')} parent={first ? null : stepPath('personal')}>
      <Loaded query={useMe()}>
        {(me) => (
          <div className="stack items-start gap-4 lg:grid-cols-[minmax(0,44rem)_20rem] lg:justify-center lg:gap-12">
            <PlayerCard
              me={me}
              typed={typed?.key === key ? typed.values : undefined}
              aboveForm
              className="lg:sticky lg:top-24 lg:order-last"
            />
            <div className="stack gap-4">
              <TabLinks label={t('Steps')} tabs={tabs} />
              <Fragment key={key}>{children({ me, onValues: (values) => setTyped({ key, values }) })}</Fragment>
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  )
}

export function Wizard() {
  const step = useChoice('step', STEPS, 'personal')
  const section = SECTION_NAMES.find((name) => name === step)

  return (
    <Frame section={section ?? 'gaming'} first={step === 'personal'}>
      {(props) => {
        if (section) return <SectionStep {...props} section={section} />
        if (step === 'games') return <GamesStep {...props} />
        if (step === 'game') return <GameStep {...props} />
        return <Summary {...props} />
      }}
    </Frame>
  )
}

function Skip({ to }: { to: string }) {
  return (
    <LinkButton variant="quiet" to={to}>
      {t('Skip for Now')}
    </LinkButton>
  )
}

function SectionStep({ section, ...props }: StepProps & { section: SectionName }) {
  const { submit, saved, skipped } = FLOW[section]
  const navigate = useNavigate()
  return (
    <>
      <DetailsForm
        {...props}
        part={SECTIONS[section]}
        submit={submit}
        failure={t('error adding details')}
        onSaved={() => navigate(saved)}
      />
      <Skip to={skipped} />
    </>
  )
}

const firstGamePath = ([game]: ProfileGame[]) => (game ? gamePath(game) : stepPath('summary'))

function GamesStep({ me }: StepProps) {
  const navigate = useNavigate()
  return (
    <Section title={t('Pick your games')}>
      <SelectGames
        me={me}
        submit={t('Add Gaming Details Of Each Game')}
        onSaved={(games) => navigate(firstGamePath(games))}
      />
      <Skip to={stepPath('summary')} />
    </Section>
  )
}

function GameStep({ me, onValues }: StepProps) {
  const games = me.favouriteGames
  const [asked] = useParam('game')
  const navigate = useNavigate()
  const game = games.find((chosen) => chosen === asked) ?? games[0]
  if (!game) return <Navigate to={stepPath('games')} replace />
  const next = firstGamePath(games.slice(games.indexOf(game) + 1))
  return (
    <>
      <GameTabs games={games} value={game} />
      <h2 className="heading text-2xl">{GAMES[game].title}</h2>
      <GameProfileForm
        game={game}
        submit={t('Submit Account Info')}
        onValues={(values) => onValues({ ...values, game })}
        onSaved={() => navigate(next)}
      />
      <div className="flex flex-wrap justify-center gap-2">
        <LinkButton variant="quiet" to={stepPath('games')}>
          {t('Back To Selection')}
        </LinkButton>
        <DeleteGame me={me} game={game} />
        <Skip to={next} />
      </div>
    </>
  )
}

function Summary({ me }: StepProps) {
  return (
    <div className="stack gap-6">
      {SECTION_NAMES.map((section) => (
        <InfoCard key={section} me={me} section={section} />
      ))}
      <GameCards me={me} />
      <Consent me={me} submit={t('Continue')} onGiven={useFinishOnboarding()} />
    </div>
  )
}

function NextLinks({ label, to }: { label: string; to: string }) {
  return (
    <>
      <LinkButton variant="primary" to={to}>
        {label}
      </LinkButton>
      <FinishOnboardingButton variant="quiet">{t('Finish later')}</FinishOnboardingButton>
    </>
  )
}

export function InfoCardPage({ section }: { section: SectionName }) {
  const [label, to] = FLOW[section].onward
  return (
    <Frame section={section}>
      {({ me }) => (
        <>
          <InfoCard me={me} section={section} />
          <NextLinks label={label} to={to} />
        </>
      )}
    </Frame>
  )
}

export function GameCardPage() {
  return (
    <Frame section="gaming">
      {({ me }) => (
        <>
          <GameCards me={me} />
          <NextLinks label={t('Continue')} to={stepPath('summary')} />
        </>
      )}
    </Frame>
  )
}
