import clsx from 'clsx'
import { ArrowLeft } from 'lucide-react'
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react'
import { Outlet, useLocation } from 'react-router'
import { LanguageSwitch } from '#app/language-switch.tsx'
import { useDocumentTitle } from '#app/page.tsx'
import { pageAskedFor } from '#app/return-page.ts'
import { hasBeenSignedIn, useUserId } from '#app/session.ts'
import { PROFILE_GAMES } from '#rules/games.ts'
import { Hero } from '#ui/artwork/hero.tsx'
import { Logo } from '#ui/artwork/logo.tsx'
import { GameBadge } from '#ui/badge.tsx'
import { Button, LinkButton, TextLink } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { SiteLinks } from '#ui/site-links.tsx'
import { Skeleton } from '#ui/states.tsx'
import { tabStore } from '#ui/storage.ts'
import { TabLinks } from '#ui/tabs.tsx'
import { SIGN_IN_PATHS } from './paths.ts'
import { type SignInFlow, useSignInFlow } from './sign-in-flow.ts'

const INTRO_SEEN = 'introSeen'
/** Four steps by the height of the window, so that the form stays above a phone's keyboard. */
const SPACING = 'gap-2 [@media(height>=600px)]:gap-4 [@media(height>=800px)]:gap-6 [@media(height>=1000px)]:gap-8'

/** A phone opens on the pictures, once. Not for someone who was on their way to a page, or has just logged out. */
function useIntro(): [shown: boolean, dismiss: () => void] {
  const atStart = useLocation().pathname === '/'
  const [seen, setSeen] = useState(() => Boolean(tabStore.read(INTRO_SEEN) ?? pageAskedFor()) || hasBeenSignedIn())
  if (!atStart && !seen) setSeen(true)
  useEffect(() => {
    if (seen) tabStore.write(INTRO_SEEN, true)
  }, [seen])
  return [!seen, () => setSeen(true)]
}

export function SignInLayout() {
  const flow = useSignInFlow()
  const signedIn = Boolean(useUserId())
  const { pathname } = useLocation()
  const [intro, dismissIntro] = useIntro()
  return (
    <main className="flex min-h-dvh flex-col lg:grid lg:grid-cols-[minmax(0,1fr)_36rem]">
      <Hero className={clsx('lg:sticky lg:top-0 lg:h-dvh', intro ? 'min-h-48 flex-1' : 'h-28 sm:h-56')} />
      <LanguageSwitch className="absolute! top-2 left-3 border border-line bg-raised px-3" />
      <div className={clsx('stack mx-auto w-full max-w-md px-4 pt-5 pb-6 lg:pt-[7dvh]', SPACING)}>
        <div className="flex flex-wrap items-center justify-between gap-x-3">
          <Logo />
          {!signedIn && (
            <TextLink to="/tournaments" className="-my-2 text-sm">
              {t('Browse tournaments')}
            </TextLink>
          )}
        </div>
        {intro && <Intro onStart={dismissIntro} />}
        <div className={clsx('stack', SPACING, intro && 'max-lg:hidden')}>
          {!signedIn && <LoginOrRegisterTabs flow={flow} />}
          <Suspense fallback={<Skeleton />}>
            <Outlet key={pathname} />
          </Suspense>
          {!signedIn && <OtherFlowLink flow={flow} />}
        </div>
        <ul aria-label={t('Games')} className="flex flex-wrap justify-center gap-2">
          {PROFILE_GAMES.map((game) => (
            <li key={game} className="flex">
              <GameBadge game={game} />
            </li>
          ))}
        </ul>
        <SiteLinks target="_blank" />
      </div>
    </main>
  )
}

function Intro({ onStart }: { onStart: () => void }) {
  function start(): void {
    onStart()
    // The button is about to go, and the focus must not go with it.
    requestAnimationFrame(() => document.querySelector<HTMLElement>('nav a')?.focus())
  }
  return (
    <div className="stack gap-4 lg:hidden">
      <h1 className="heading text-4xl">{t('Squad up. Take your slot. Climb the table.')}</h1>
      <Button variant="primary" onClick={start}>
        {t('Start Login To Begin Your Journey')}
      </Button>
    </div>
  )
}

function LoginOrRegisterTabs({ flow }: { flow: SignInFlow }) {
  const { pathname } = useLocation()
  const registering = /register|setup|organizername/i.test(pathname)
  const channel = /(login|register)viaphone/i.test(pathname) ? 'phone' : 'email'
  const tabs = [
    { label: flow.tabs.login, to: flow.passwordLogin, current: !registering },
    { label: flow.tabs.register, to: flow.register[channel], current: registering },
  ]
  return <TabLinks label={t('Login or register')} tabs={tabs} />
}

function OtherFlowLink({ flow }: { flow: SignInFlow }) {
  return (
    <div className="text-center text-muted text-sm">
      {flow.organizer && (
        <p className="mb-1">
          {t('Host custom tournaments, follow the scores as they happen, and let Assemble handle the registrations.')}
        </p>
      )}
      {flow.organizer ? t('Here to play?') : t('Hosting a tournament?')}{' '}
      <TextLink to={SIGN_IN_PATHS[flow.organizer ? 'player' : 'organizer'].passwordLogin}>
        {flow.organizer ? t('Player login') : t('Organizer login')}
      </TextLink>
    </div>
  )
}

interface StepProps {
  title: string
  lead: ReactNode
  /** Where the back arrow leads. */
  parent?: string
  children: ReactNode
}

export function SignInStep({ title, lead, parent, children }: StepProps) {
  useDocumentTitle(title)
  const step = useRef<HTMLDivElement>(null)
  // In the middle of a flow, typing is all that there is to do.
  useEffect(() => {
    if (parent) step.current?.querySelector<HTMLElement>('[data-field] input')?.focus()
  }, [parent])
  return (
    <div ref={step} className="stack gap-4">
      <div>
        <div className="flex items-center">
          {parent && (
            <LinkButton variant="quiet" icon={ArrowLeft} to={parent} aria-label={t('Back')} className="-ml-3" />
          )}
          <h1 className="heading text-3xl lg:text-4xl">{title}</h1>
        </div>
        <p className="mt-1 text-muted">{lead}</p>
      </div>
      {children}
    </div>
  )
}
