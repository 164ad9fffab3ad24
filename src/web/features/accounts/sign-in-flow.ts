import { useLocation, useNavigate, useSearchParams } from 'react-router'
import { ApiError, isRefusal } from '#app/api.ts'
import { setDetour } from '#app/return-page.ts'
import { storeToken } from '#app/session.ts'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { SIGN_IN_PATHS } from './paths.ts'
import { clearAllProgress, clearProgress } from './progress.ts'

const WORDS = {
  player: {
    tabs: { login: t('Login'), register: t('Register') },
    invalidEmail: t('Please enter a valid email address'),
    change: { email: t('change email id'), phone: t('change number') },
  },
  organizer: {
    tabs: { login: t('Login Now'), register: t('Register Now') },
    invalidEmail: t('Invalid email format'),
    change: { email: t('CHANGE EMAIL ID'), phone: t('CHANGE NUMBER') },
  },
}

export type SignInFlow = ReturnType<typeof useSignInFlow>

/** Whose screens these are, by the address. The shared recovery screens are the organizers' unless it says otherwise. */
export function useSignInFlow() {
  const { pathname } = useLocation()
  const [params] = useSearchParams()
  const navigate = useNavigate()
  const organizer = /^\/organizer|recoveryvia|changepassword/i.test(pathname) && params.get('as') !== 'player'
  const who: keyof typeof SIGN_IN_PATHS = organizer ? 'organizer' : 'player'

  return {
    ...SIGN_IN_PATHS[who],
    ...WORDS[who],
    who,
    organizer,

    /** The gate then leaves for `detour`, or else for the page that was asked for. */
    signIn({ accessToken }: { accessToken: string }, message: string, detour?: string): void {
      clearAllProgress()
      setDetour(detour)
      storeToken(accessToken)
      toast.success(message)
    },

    /** A `catch` for refusals that are mended at another step, which `steps` gives by their code. */
    redirectRefusals: (steps: Record<string, string>) => async (error: unknown) => {
      const step = error instanceof ApiError && steps[error.code]
      // Without its proof a screen leads to the first step, which would overtake any other.
      if (isRefusal('proof_missing', error)) clearProgress('proved')
      if (step) await navigate(step)
      throw error
    },
  }
}
