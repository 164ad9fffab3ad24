import clsx from 'clsx'
import { House, Settings, Trophy, Users } from 'lucide-react'
import { Suspense } from 'react'
import { matchPath, Outlet, useLocation } from 'react-router'
import { t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { Skeleton } from '#ui/states.tsx'
import { WakeWithScreen } from './app.tsx'
import { CrashGuard } from './crash-guard.tsx'
import { useFollowed } from './live/stream.ts'
import { useUserId } from './session.ts'
import { SocialLinks } from './social-links.tsx'

const NAV_LINKS = [
  { to: '/HomePage', label: t('Home'), icon: House },
  { to: '/TeamLounge', label: t('Team'), icon: Users },
  { to: '/organize', label: t('Organize'), icon: Trophy },
  { to: '/AccountCenter', label: t('Account'), icon: Settings },
]

/** It comes with the first screen, so that the stream does not open before that has said what else to follow. */
function OwnChanges() {
  useFollowed({})
  return null
}

/** A rail on a wide screen and a bottom bar on a phone. A visitor who is not signed in gets neither. */
export function Shell() {
  const { pathname } = useLocation()
  const signedIn = Boolean(useUserId())
  return (
    <div data-shell className={clsx(signedIn && 'pb-16 lg:pb-0 lg:pl-22')}>
      <CrashGuard page={pathname}>
        <Suspense
          fallback={
            <div className="mx-auto max-w-7xl px-4 pt-20 lg:px-8">
              <Skeleton className="h-32" />
            </div>
          }
        >
          <Outlet />
          <OwnChanges />
          <WakeWithScreen />
        </Suspense>
      </CrashGuard>
      {signedIn && (
        <nav
          aria-label={t('Main')}
          className="fixed inset-x-0 bottom-0 z-30 flex border-line border-t bg-card pb-[env(safe-area-inset-bottom)] lg:inset-y-0 lg:w-22 lg:flex-col lg:border-t-0 lg:border-r"
        >
          <Link to="/HomePage" aria-label="Assemble" className="mb-4 hidden h-16 place-items-center lg:grid">
            <img src="/favicon.svg" alt="" className="size-8" />
          </Link>
          {NAV_LINKS.map(({ to, label, icon: Icon }) => (
            <Link
              key={to}
              to={to}
              aria-current={matchPath({ path: to, end: false }, pathname) ? 'page' : undefined}
              className="heading -outline-offset-2 flex h-16 flex-1 flex-col items-center justify-center gap-1 border-transparent border-t-2 text-muted text-sm hover:text-text aria-[current]:border-accent aria-[current]:text-text lg:h-18 lg:flex-none lg:border-t-0 lg:border-l-2"
            >
              <Icon size={22} />
              {label}
            </Link>
          ))}
          <SocialLinks className="mt-auto mb-3 hidden flex-col items-center lg:flex" />
        </nav>
      )}
    </div>
  )
}
