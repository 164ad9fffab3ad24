import { memo, Suspense, useDeferredValue } from 'react'
import { createRoutesFromElements, type Location, Route, useLocation, useRoutes } from 'react-router'
import { SITE } from '#ui/site.ts'
import { WakeWithScreen } from './app.tsx'
import { CrashGuard } from './crash-guard.tsx'
import { SignedInOnly } from './gates.tsx'
import { NotFound } from './not-found.tsx'
import { PlaceTracker } from './places.ts'
import { screen } from './screen.tsx'
import { Shell } from './shell.tsx'
import { signInRoutes } from './sign-in-routes.tsx'

const tournament = screen(() => import('../features/tournament-page/tournament-page.tsx'), 'TournamentPage')
const wizard = () => import('../features/profiles/wizard.tsx')
const legal = () => import('../features/privacy/document-page.tsx')

const routes = createRoutesFromElements(
  <>
    {signInRoutes}

    <Route path="overlay/:slug" element={screen(() => import('../features/overlay/overlay-page.tsx'), 'OverlayPage')} />

    <Route element={<Shell />}>
      <Route
        path="scrims/:slug"
        element={screen(() => import('../features/series-page/series-page.tsx'), 'SeriesPage')}
      />
      <Route
        path="seasons/:slug"
        element={screen(() => import('../features/season-page/season-page.tsx'), 'SeasonPage')}
      />
      <Route
        path="points-table"
        element={screen(() => import('../features/posters/points-table-page.tsx'), 'PointsTablePage')}
      />
      <Route path="tournaments" element={screen(() => import('../features/home/browse-page.tsx'), 'BrowsePage')} />
      <Route path="t/:slug" element={tournament} />
      <Route
        path="t/:slug/enter"
        element={screen(() => import('../features/entry-form/entry-form-page.tsx'), 'EntryFormPage')}
      />
      <Route path="t/:slug/claim" element={screen(() => import('../features/claims/claim-page.tsx'), 'ClaimPage')} />
      <Route path="p/:assembleId" element={screen(() => import('../features/careers/player-page.tsx'), 'PlayerPage')} />
      <Route path="team/:teamId" element={screen(() => import('../features/careers/team-page.tsx'), 'TeamPage')} />
      <Route
        path="o/:slug"
        element={screen(() => import('../features/careers/organization-page.tsx'), 'OrganizationPage')}
      />
      <Route path="tiers/:id" element={screen(() => import('../features/tiers-page/tiers-page.tsx'), 'TiersPage')} />
      <Route
        path="c/:code"
        element={screen(() => import('../features/certificates/certificate-page.tsx'), 'CertificatePage')}
      />
      <Route path="guardian" element={screen(() => import('../features/privacy/guardian-page.tsx'), 'GuardianPage')} />
      <Route path="duel/:id" element={screen(() => import('../features/duel-page/duel-page.tsx'), 'DuelPage')} />
      <Route path="pass" element={screen(() => import('../features/passes/pass-page.tsx'), 'PassPage')} />
      <Route
        path="payment/return"
        element={screen(() => import('../features/payments/return-page.tsx'), 'ReturnPage')}
      />
      <Route
        path="unsubscription"
        element={screen(() => import('../features/notifications/unsubscription-page.tsx'), 'UnsubscriptionPage')}
      />
      <Route path="join" element={screen(() => import('../features/careers/join-page.tsx'), 'JoinPage')} />
      <Route path="terms" element={screen(legal, 'DocumentPage', { name: 'terms' })} />
      <Route path="privacy" element={screen(legal, 'DocumentPage', { name: 'privacy' })} />
      {SITE.pages.map((name) => (
        <Route key={name} path={name} element={screen(legal, 'DocumentPage', { name })} />
      ))}
      {SITE.local && (
        <Route path="dev/inbox" element={screen(() => import('../features/inbox/inbox-page.tsx'), 'InboxPage')} />
      )}
      <Route element={<SignedInOnly />}>
        <Route path="HomePage" element={screen(() => import('../features/home/home-page.tsx'), 'HomePage')} />
        <Route
          path="TeamLounge"
          element={screen(() => import('../features/team-lounge/team-lounge.tsx'), 'TeamLounge')}
        />
        <Route
          path="AccountCenter"
          element={screen(() => import('../features/profiles/account-center.tsx'), 'AccountCenter')}
        />
        <Route path="Personalinfo" element={screen(wizard, 'Wizard')} />
        <Route path="PersonalInfoCard" element={screen(wizard, 'InfoCardPage', { section: 'personal' })} />
        <Route path="EducationInfoCard" element={screen(wizard, 'InfoCardPage', { section: 'education' })} />
        <Route path="GamingInfoCard" element={screen(wizard, 'InfoCardPage', { section: 'gaming' })} />
        <Route path="GameCard" element={screen(wizard, 'GameCardPage')} />
        <Route
          path="OrganizerPersonalInfo"
          element={screen(() => import('../features/organizations/account-info-page.tsx'), 'AccountInfoPage')}
        />
        <Route path="TournamentDetails" element={tournament} />
        <Route
          path="payment"
          element={screen(() => import('../features/payments/checkout-page.tsx'), 'CheckoutPage')}
        />
        <Route path="receipt" element={screen(() => import('../features/payments/receipt-page.tsx'), 'ReceiptPage')} />
        <Route path="prizes" element={screen(() => import('../features/prizes/prizes-page.tsx'), 'PrizesPage')} />
        <Route
          path="operator"
          element={screen(() => import('../features/operator/operator-page.tsx'), 'OperatorPage')}
        />
        <Route path="organize/*" element={screen(() => import('./organize-routes.tsx'), 'OrganizeRoutes')} />
      </Route>
      <Route path="*" element={<NotFound />} />
    </Route>
  </>,
)

const embedPage = screen(() => import('../features/embed/embed-page.tsx'), 'EmbedPage')

/** Stands in for all the routes, so that a frame has no other screen to go to. */
export function Embed() {
  return (
    <CrashGuard page="embed">
      <Suspense>
        {embedPage}
        <WakeWithScreen />
      </Suspense>
    </CrashGuard>
  )
}

const Pages = memo(({ at }: { at: Location }) => useRoutes(routes, at))

/** A page stays up while the next one's code loads. It takes no input meanwhile, which would lead back to it. */
export function AppRoutes() {
  const asked = useLocation()
  const shown = useDeferredValue(asked)
  const leaving = shown.pathname !== asked.pathname
  return (
    <CrashGuard page={shown.pathname}>
      {leaving && <div className="fixed inset-x-0 top-0 z-50 h-0.5 animate-pulse bg-accent" />}
      <div inert={leaving}>
        <PlaceTracker {...shown} />
        <Suspense>
          <Pages at={shown} />
        </Suspense>
      </div>
    </CrashGuard>
  )
}
