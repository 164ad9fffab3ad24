import { useEffect } from 'react'
import { Outlet, useLocation, useNavigate } from 'react-router'
import { rememberThisPage, takePageAfterSignIn } from './return-page.ts'
import { takeLoginAfterLogout, useSessionUserId } from './session.ts'

export function SignedInOnly() {
  const userId = useSessionUserId()
  const navigate = useNavigate()
  const { pathname, search } = useLocation()
  useEffect(() => {
    // The address bar runs ahead of the router while the next page's code loads.
    if (userId || location.pathname !== pathname) return
    const login = takeLoginAfterLogout()
    if (!login) rememberThisPage(pathname + search)
    void navigate(login ?? '/', { replace: true })
  }, [userId, navigate, pathname, search])
  return userId && <Outlet key={userId} />
}

export function SignedOutOnly({ homeFrom }: { homeFrom: (pathname: string) => string }) {
  const userId = useSessionUserId()
  const navigate = useNavigate()
  const { pathname } = useLocation()
  useEffect(() => {
    if (!userId || location.pathname !== pathname) return
    void navigate(takePageAfterSignIn(homeFrom(pathname)), { replace: true })
  }, [userId, navigate, pathname, homeFrom])
  return !userId && <Outlet />
}
