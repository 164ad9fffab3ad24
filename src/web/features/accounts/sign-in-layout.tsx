import { type ReactNode, Suspense } from 'react'
import { Outlet, useLocation } from 'react-router'
import { BackButton, useDocumentTitle } from '#app/page.tsx'
import { PROFILE_GAMES } from '#rules/games.ts'
import { Hero } from '#ui/artwork/hero.tsx'
import { Logo } from '#ui/artwork/logo.tsx'
import { GameBadge } from '#ui/badge.tsx'
import { Skeleton } from '#ui/states.tsx'
import { TabLinks } from '#ui/tabs.tsx'

export function SignInLayout() {
  const loggingIn = useLocation().pathname === '/'
  const tabs = [
    { label: 'Login', to: '/', current: loggingIn },
    { label: 'Register', to: '/RegisterViaEmail', current: !loggingIn },
  ]
  return (
    <main className="stack min-h-dvh lg:grid-cols-[minmax(0,1fr)_36rem] lg:content-stretch">
      <Hero className="h-44 sm:h-72 lg:sticky lg:top-0 lg:h-dvh" />
      <div className="stack mx-auto w-full max-w-md gap-5 px-4 py-6 lg:gap-8 lg:pt-[12dvh]">
        <Logo />
        <TabLinks label="Login or register" tabs={tabs} />
        <Suspense fallback={<Skeleton />}>
          <Outlet />
        </Suspense>
        <div className="flex flex-wrap gap-2">
          {PROFILE_GAMES.map((game) => (
            <GameBadge key={game} game={game} />
          ))}
        </div>
      </div>
    </main>
  )
}

export function Step({
  title,
  lead,
  parent,
  children,
}: {
  title: string
  lead: ReactNode
  parent?: string
  children: ReactNode
}) {
  useDocumentTitle(title)
  return (
    <div className="stack gap-4">
      <div>
        <div className="flex items-center">
          {parent && <BackButton parent={parent} />}
          <h1 className="heading text-3xl lg:text-4xl">{title}</h1>
        </div>
        <p className="mt-1 text-muted">{lead}</p>
      </div>
      {children}
    </div>
  )
}
