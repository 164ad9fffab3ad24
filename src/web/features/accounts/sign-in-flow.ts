import { useLocation, useNavigate, useSearchParams } from 'react-router'
import { ApiError } from '#app/api.ts'
import { setDetour } from '#app/return-page.ts'
import { storeToken } from '#app/session.ts'
import { toast } from '#ui/toast.tsx'
import { DOORS } from './paths.ts'
import { forget, forgetProgress } from './progress.ts'

const WORDS = {
  player: {
    tabs: { login: 'Login', register: 'Register' },
    invalidEmail: 'Please enter a valid email address',
    change: { email: 'change email id', phone: 'change number' },
  },
  organizer: {
    tabs: { login: 'Login Now', register: 'Register Now' },
    invalidEmail: 'Invalid email format',
    change: { email: 'CHANGE EMAIL ID', phone: 'CHANGE NUMBER' },
  },
}

export type Door = ReturnType<typeof useDoor>

/** Whose screens these are, by the address. The shared recovery screens are the organizers' unless it says otherwise. */
export function useDoor() {
  const { pathname } = useLocation()
  const [params] = useSearchParams()
  const navigate = useNavigate()
  const organizer = /^\/organizer|recoveryvia|changepassword/i.test(pathname) && params.get('as') !== 'player'
  const who: keyof typeof DOORS = organizer ? 'organizer' : 'player'

  return {
    ...DOORS[who],
    ...WORDS[who],
    who,
    organizer,

    /** The gate then leaves for `detour`, or else for the page that was asked for. */
    enter({ accessToken }: { accessToken: string }, message: string, detour?: string): void {
      forgetProgress()
      setDetour(detour)
      storeToken(accessToken)
      toast.success(message)
    },

    /** A `catch` for refusals that are mended at another step, which `steps` gives by their code. Only a taken
     * username leaves the proof of any use. */
    backTo: (steps: Record<string, string>) => async (error: unknown) => {
      const step = error instanceof ApiError && steps[error.code]
      if (step && error.code !== 'username_taken') forget('proved')
      if (step) await navigate(step)
      throw error
    },
  }
}
