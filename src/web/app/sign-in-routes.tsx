import type { ReactNode } from 'react'
import { Route } from 'react-router'
import { CHANNELS, codePath, INTENTS, RECOVERY_PATHS, SIGN_IN_PATHS } from '../features/accounts/paths.ts'
import { SignedInOnly, SignedOutOnly } from './gates.tsx'
import { screen } from './screen.tsx'

const loginScreens = () => import('../features/accounts/login-screens.ts')
const laterScreens = () => import('../features/accounts/later-screens.ts')
const onboarding = () => import('../features/profiles/onboarding.tsx')
const layout = screen(loginScreens, 'SignInLayout')

const homeFrom = (pathname: string) => SIGN_IN_PATHS[/^\/organizer/i.test(pathname) ? 'organizer' : 'player'].home

const signedOut = new Map<string, ReactNode>()
for (const flow of Object.values(SIGN_IN_PATHS)) {
  signedOut.set(flow.passwordLogin, screen(loginScreens, 'PasswordLogin'))
  signedOut.set(flow.name, screen(laterScreens, 'NameStep'))
  signedOut.set(flow.newPassword, screen(laterScreens, 'PasswordStep'))
  for (const channel of CHANNELS) {
    signedOut.set(RECOVERY_PATHS[channel].change, screen(laterScreens, 'ResetStep', { channel }))
    for (const intent of INTENTS) {
      signedOut.set(flow[intent][channel], screen(laterScreens, 'ContactStep', { intent, channel }))
      signedOut.set(codePath(flow, intent, channel), screen(laterScreens, 'CodeStep', { intent, channel }))
    }
  }
}

export const signInRoutes = (
  <>
    <Route element={<SignedOutOnly homeFrom={homeFrom} />}>
      <Route element={layout}>
        {[...signedOut].map(([path, element]) => (
          <Route key={path} path={path} element={element} />
        ))}
      </Route>
    </Route>
    <Route element={<SignedInOnly />}>
      <Route element={layout}>
        <Route path="ProfilePicture" element={screen(onboarding, 'PictureStep')} />
        <Route path="ProfileSetPicture" element={screen(onboarding, 'PictureStep', { revisit: true })} />
        <Route path="CustomizeCard" element={screen(onboarding, 'CardStep')} />
        {CHANNELS.map((channel) => (
          <Route key={channel} path={RECOVERY_PATHS[channel].done} element={screen(laterScreens, 'ResetDone')} />
        ))}
      </Route>
    </Route>
  </>
)
