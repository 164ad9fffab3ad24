import { Component, type ReactNode, useEffect } from 'react'
import { Outlet, useLocation, useNavigate } from 'react-router'
import { Failure } from '#ui/states.tsx'
import { rememberThisPage, takeLanding } from './return-page.ts'
import { justLoggedOut, useUserId } from './session.ts'

export function SignedInOnly() {
  const userId = useUserId()
  const navigate = useNavigate()
  const { pathname, search } = useLocation()
  useEffect(() => {
    // The address bar runs ahead of the router while the next page's code loads.
    if (userId || location.pathname === '/') return
    if (!justLoggedOut()) rememberThisPage(pathname + search)
    void navigate('/', { replace: true })
  }, [userId, navigate, pathname, search])
  return userId && <Outlet key={userId} />
}

export function SignedOutOnly({ homeFrom }: { homeFrom: (pathname: string) => string }) {
  const userId = useUserId()
  const navigate = useNavigate()
  const { pathname } = useLocation()
  useEffect(() => {
    if (!userId || location.pathname !== pathname) return
    void navigate(takeLanding(homeFrom(pathname)), { replace: true })
  }, [userId, navigate, pathname, homeFrom])
  return !userId && <Outlet />
}

/** Mostly catches a page whose code did not arrive, on a lost signal or after a release. A reload cures both. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  state = { crashed: false }

  static getDerivedStateFromError() {
    return { crashed: true }
  }

  render() {
    if (!this.state.crashed) return this.props.children
    return (
      <main className="mx-auto max-w-md p-4 pt-24">
        <Failure message="Check your connection, then load the page again." retry={() => location.reload()} />
      </main>
    )
  }
}
