import type { ReactNode } from 'react'
import { Route } from 'react-router'
import { SignedInOnly, SignedOutOnly } from '#app/gates.tsx'
import { screen } from '#app/screen.tsx'
import { AIMS, CHANNELS, codePath, DOORS, RECOVERY } from './paths.ts'

const screens = () => import('./screens.ts')
const codeSteps = () => import('./code-steps.tsx')
const onboarding = () => import('../profiles/onboarding.tsx')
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
