import { createRoutesFromElements, Route, useRoutes } from 'react-router'
import { NotFound } from './not-found.tsx'
import { screen } from './screen.tsx'

const editor = () => import('../features/tournament-editor/editor-pages.tsx')

const routes = createRoutesFromElements(
  <>
    <Route index element={screen(() => import('../features/organizations/organize-page.tsx'), 'OrganizePage')} />
    <Route path="bans" element={screen(() => import('../features/bans/bans-page.tsx'), 'BansPage')} />
    <Route path="tiers" element={screen(() => import('../features/tiers-page/manage-tiers.tsx'), 'ManageTiers')} />
    <Route path="keys" element={screen(() => import('../features/api-keys/api-keys-page.tsx'), 'ApiKeysPage')} />
    <Route path="staff" element={screen(() => import('../features/staff/staff-page.tsx'), 'StaffPage')} />
    <Route
      path=":id/import"
      element={screen(() => import('../features/result-imports/import-page.tsx'), 'ImportPage')}
    />
    <Route path="scrims" element={screen(() => import('../features/scrims/series-form.tsx'), 'SeriesFormPage')} />
    <Route
      path="seasons"
      element={screen(() => import('../features/seasons/manage-season-page.tsx'), 'ManageSeasonPage')}
    />
    <Route path="shared" element={screen(() => import('../features/results/shared-page.tsx'), 'SharedPage')} />
    <Route path="new" element={screen(editor, 'NewTournamentPage')} />
    <Route path=":id" element={screen(() => import('../features/manage-tournament/manage-page.tsx'), 'ManagePage')} />
    <Route path=":id/edit" element={screen(editor, 'EditTournamentPage')} />
    <Route
      path=":id/matches/:matchId"
      element={screen(() => import('../features/results/result-page.tsx'), 'ResultPage')}
    />
    <Route path="*" element={<NotFound />} />
  </>,
)

/** The screens under `/organize`. They are loaded apart, so that a player's first script does not name their files. */
export const OrganizeRoutes = () => useRoutes(routes)
