import clsx from 'clsx'
import { ArrowLeft } from 'lucide-react'
import { type ComponentProps, type ReactNode, useEffect } from 'react'
import { useLocation, useNavigate } from 'react-router'
import { RETURN_PARAM } from '#contract/pages.ts'
import { Logo } from '#ui/artwork/logo.tsx'
import { useAsleep } from '#ui/asleep.ts'
import { Button, type ButtonLook, LinkButton } from '#ui/button.tsx'
import { rich, t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { SITE } from '#ui/site.ts'
import { SiteLinks } from '#ui/site-links.tsx'
import { ConnectionNotice } from './connection-notice.tsx'
import { LanguageSwitch } from './language-switch.tsx'
import { stepsBack } from './places.ts'
import { rememberThisPage, takePageAskedFor } from './return-page.ts'
import { useUserId } from './session.ts'
import { TopBarMenu, UnacceptedTerms } from './top-bar-menu.tsx'

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Assemble`
  }, [title])
}

interface PageProps {
  title: string
  documentTitle?: string
  /** Where the back button leads when the page was opened from a link. `null` for none. */
  parent?: string | null
  narrow?: boolean
  children: ReactNode
}

/** A screen inside the shell: its top bar and its content. */
export function Page({ title, documentTitle = title, parent = '/HomePage', narrow, children }: PageProps) {
  useDocumentTitle(documentTitle)
  const signedIn = Boolean(useUserId())
  const backTo = signedIn && parent
  return (
    <>
      <header className="sticky top-0 z-20 border-line border-b bg-page has-aria-expanded:z-40">
        <div className="relative mx-auto flex h-14 max-w-7xl items-center gap-2 px-4 lg:h-16 lg:px-8">
          {backTo && <BackButton parent={backTo} />}
          {backTo && <img src="/favicon.svg" alt="" className="-ml-2 size-6 lg:hidden" />}
          {!backTo && (
            <Link to="/" className={clsx('flex min-h-11 min-w-7 items-center', signedIn && 'lg:hidden')}>
              <Logo compact={!signedIn} />
            </Link>
          )}
          <h1 className={clsx('heading truncate text-2xl', !signedIn ? 'sr-only' : !parent && 'max-lg:sr-only')}>
            {title}
          </h1>
          <div className="ml-auto flex shrink-0">
            <LanguageSwitch className={clsx(signedIn && 'max-lg:hidden')} />
            {signedIn ? <TopBarMenu /> : <VisitorLinks />}
          </div>
        </div>
        <ConnectionNotice />
      </header>
      <UnacceptedTerms />
      <main className={clsx('stack mx-auto gap-6 px-4 pt-4 pb-10 lg:px-8 lg:pt-8', narrow ? 'max-w-2xl' : 'max-w-7xl')}>
        {children}
      </main>
      {SITE.pages.length > 0 && (
        <footer className="border-line border-t p-4 print:hidden">
          <SiteLinks />
        </footer>
      )}
    </>
  )
}

function VisitorLinks() {
  return (
    <div data-for-visitors className="flex gap-1">
      <LinkButton variant="quiet" to="/tournaments">
        <span>
          {rich('Browse <wide>tournaments</wide>', { wide: (text) => <span className="max-sm:sr-only">{text}</span> })}
        </span>
      </LinkButton>
      <LogInLink>{t('Log in')}</LogInLink>
    </div>
  )
}

function BackButton({ parent }: { parent: string }) {
  const navigate = useNavigate()
  function goBack(): void {
    const steps = stepsBack()
    // In place of this entry, or the arrow on the parent would lead back here.
    void (steps ? navigate(-steps) : navigate(parent, { replace: true }))
  }
  return <Button variant="quiet" icon={ArrowLeft} aria-label={t('Back')} className="-ml-3" onClick={goBack} />
}

/** Leads to sign-in, and from there back to this page. */
export function LogInLink(props: ButtonLook & { children: ReactNode }) {
  const { pathname, search } = useLocation()
  const here = pathname + search
  if (useAsleep())
    return (
      <LinkButton
        to={`/?${new URLSearchParams({ [RETURN_PARAM]: here })}`}
        rel="nofollow"
        reloadDocument
        data-for-visitors
        {...props}
      />
    )
  return <LinkButton to="/" onClick={() => rememberThisPage(here)} {...props} />
}

/** Ends the steps that follow a sign-in: on to the page that was asked for before it, or else `home`. */
export function useFinishOnboarding(home?: string) {
  const navigate = useNavigate()
  return () => navigate(takePageAskedFor(home))
}

export function FinishOnboardingButton({ home, ...button }: ComponentProps<typeof Button> & { home?: string }) {
  return <Button {...button} onClick={useFinishOnboarding(home)} />
}
