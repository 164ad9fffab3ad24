import { type ComponentType, lazy, Suspense } from 'react'
import { Route, Routes } from 'react-router'
import { CrashGuard, ScrollToTop, SignedInOnly, SignedOutOnly } from './gates.tsx'
import { LOCAL_MODE } from './me.ts'
import { NotFound } from './not-found.tsx'
import { Shell } from './shell.tsx'

/** A screen whose code is loaded when it is first opened. */
function screen<Name extends string>(load: () => Promise<Record<NoInfer<Name>, ComponentType>>, name: Name) {
  const Screen = lazy(async () => ({ default: (await load())[name] as ComponentType }))
  return <Screen />
}

const registration = () => import('../features/accounts/registration.tsx')
const tournament = screen(() => import('../features/tournaments/tournament-page.tsx'), 'TournamentPage')
const editor = () => import('../features/console/editor-pages.tsx')

const routes = (
  <Routes>
    <Route element={<SignedOutOnly />}>
      <Route element={screen(() => import('../features/accounts/sign-in-layout.tsx'), 'SignInLayout')}>
        <Route index element={screen(() => import('../features/accounts/login.tsx'), 'Login')} />
        <Route path="RegisterViaEmail" element={screen(registration, 'EmailStep')} />
        <Route path="RegisterViaEmailOTP" element={screen(registration, 'CodeStep')} />
        <Route path="RegisterUsername" element={screen(registration, 'UsernameStep')} />
        <Route path="PasswordSetup" element={screen(registration, 'PasswordStep')} />
      </Route>
    </Route>

    <Route element={<Shell />}>
      <Route path="t/:slug" element={tournament} />
      {LOCAL_MODE && (
        <Route path="dev/inbox" element={screen(() => import('../features/local/inbox-page.tsx'), 'InboxPage')} />
      )}
      <Route element={<SignedInOnly />}>
        <Route path="HomePage" element={screen(() => import('../features/home/home-page.tsx'), 'HomePage')} />
        <Route path="TeamLounge" element={screen(() => import('../features/teams/team-lounge.tsx'), 'TeamLounge')} />
        <Route
          path="AccountCenter"
          element={screen(() => import('../features/profiles/account-center.tsx'), 'AccountCenter')}
        />
        <Route path="TournamentDetails" element={tournament} />
        <Route
          path="payment"
          element={screen(() => import('../features/payments/checkout-page.tsx'), 'CheckoutPage')}
        />
        <Route path="organize">
          <Route index element={screen(() => import('../features/organizations/organize-page.tsx'), 'OrganizePage')} />
          <Route path="new" element={screen(editor, 'NewTournamentPage')} />
          <Route path=":id" element={screen(() => import('../features/console/console-page.tsx'), 'ConsolePage')} />
          <Route path=":id/edit" element={screen(editor, 'EditTournamentPage')} />
          <Route
            path=":id/groups/:groupId/matches/:matchId"
            element={screen(() => import('../features/console/result-page.tsx'), 'ResultPage')}
          />
        </Route>
      </Route>
      <Route path="*" element={<NotFound />} />
    </Route>
  </Routes>
)

export function AppRoutes() {
  return (
    <CrashGuard>
      <ScrollToTop />
      <Suspense>{routes}</Suspense>
    </CrashGuard>
  )
}
