import type { Channel } from '#contract/accounts.ts'
import { ORGANIZER_LOGIN_PATH } from '#rules/paths.ts'

export type { Channel }
export type Intent = 'login' | 'register' | 'recover'

export const CHANNELS: Channel[] = ['email', 'phone']
export const INTENTS: Intent[] = ['login', 'register', 'recover']
/** The players' recovery screen, which takes an email or a phone. */
export const PLAYER_RECOVERY_PATH = '/forgotpasswordviaphone'

/** Players and organizers go through the same screens, each at addresses of their own. */
export const SIGN_IN_PATHS = {
  player: {
    passwordLogin: '/',
    login: { email: '/LoginViaEmail', phone: '/LoginViaPhone' },
    register: { email: '/RegisterViaEmail', phone: '/RegisterViaPhone' },
    recover: { email: PLAYER_RECOVERY_PATH, phone: PLAYER_RECOVERY_PATH },
    name: '/RegisterUsername',
    newPassword: '/PasswordSetup',
    welcome: '/ProfilePicture',
    home: '/HomePage',
  },
  organizer: {
    passwordLogin: ORGANIZER_LOGIN_PATH,
    login: { email: '/OrganizerLoginViaSign', phone: '/OrganizerLoginViaPhone' },
    register: { email: '/OrganizerRegisterViaEmail', phone: '/OrganizerRegisterViaPhone' },
    recover: { email: '/UsernameRecoveryViaEmail', phone: '/UsernameRecoveryViaPhone' },
    name: '/OrganizerName',
    newPassword: '/OrganizerPasswordSetup',
    welcome: '/OrganizerPersonalInfo',
    home: '/organize',
  },
}

type SignInPaths = (typeof SIGN_IN_PATHS)['player']

/** The rest of recovery is shared. */
export const RECOVERY_PATHS = {
  email: { code: '/RecoveryViaEmailOTP', change: '/ChangePasswordViaEmail', done: '/SucChangePasswordViaEmail' },
  phone: { code: '/RecoveryViaPhoneOTP', change: '/ChangePasswordViaPhone', done: '/SucChangePasswordViaPhone' },
}

export function codePath(flow: SignInPaths, intent: Intent, channel: Channel): string {
  return intent === 'recover' ? RECOVERY_PATHS[channel].code : `${flow[intent][channel]}OTP`
}
