import type { ReactNode } from 'react'
import { Route } from 'react-router'
import { AIMS, CHANNELS, codePath, DOORS, RECOVERY } from '../features/accounts/paths.ts'
import { SignedInOnly, SignedOutOnly } from './gates.tsx'
import { screen } from './screen.tsx'

const screens = () => import('../features/accounts/screens.ts')
const codeSteps = () => import('../features/accounts/code-steps.tsx')
const onboarding = () => import('../features/profiles/onboarding.tsx')
const layout = screen(screens, 'SignInLayout')

const homeFrom = (pathname: string) => DOORS[/^\/organizer/i.test(pathname) ? 'organizer' : 'player'].home

const signedOut = new Map<string, ReactNode>()
for (const door of Object.values(DOORS)) {
  signedOut.set(door.passwordLogin, screen(screens, 'PasswordLogin'))
  signedOut.set(door.name, screen(screens, 'NameStep'))
  signedOut.set(door.newPassword, screen(screens, 'PasswordStep'))
  for (const channel of CHANNELS) {
    signedOut.set(RECOVERY[channel].change, screen(screens, 'ResetStep', { channel }))
    for (const aim of AIMS) {
      signedOut.set(door[aim][channel], screen(codeSteps, 'ContactStep', { aim, channel }))
      signedOut.set(codePath(door, aim, channel), screen(codeSteps, 'CodeStep', { aim, channel }))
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
          <Route key={channel} path={RECOVERY[channel].done} element={screen(screens, 'ResetDone')} />
        ))}
      </Route>
    </Route>
  </>
)
