export type Channel = 'email' | 'phone'
export type Aim = 'login' | 'register' | 'recover'

export const CHANNELS: Channel[] = ['email', 'phone']
export const AIMS: Aim[] = ['login', 'register', 'recover']
/** The players' recovery screen, which takes an email or a phone. */
export const FORGOT = '/forgotpasswordviaphone'

/** Players and organizers go through the same screens, each at addresses of their own. */
export const DOORS = {
  player: {
    passwordLogin: '/',
    login: { email: '/LoginViaEmail', phone: '/LoginViaPhone' },
    register: { email: '/RegisterViaEmail', phone: '/RegisterViaPhone' },
    recover: { email: FORGOT, phone: FORGOT },
    name: '/RegisterUsername',
    newPassword: '/PasswordSetup',
    welcome: '/ProfilePicture',
    home: '/HomePage',
  },
  organizer: {
    passwordLogin: '/OrganizerLoginViaEmail',
    login: { email: '/OrganizerLoginViaSign', phone: '/OrganizerLoginViaPhone' },
    register: { email: '/OrganizerRegisterViaEmail', phone: '/OrganizerRegisterViaPhone' },
    recover: { email: '/UsernameRecoveryViaEmail', phone: '/UsernameRecoveryViaPhone' },
    name: '/OrganizerName',
    newPassword: '/OrganizerPasswordSetup',
    welcome: '/OrganizerPersonalInfo',
    home: '/organize',
  },
}

export type Paths = (typeof DOORS)['player']

/** The rest of recovery is shared. */
export const RECOVERY = {
  email: { code: '/RecoveryViaEmailOTP', change: '/ChangePasswordViaEmail', done: '/SucChangePasswordViaEmail' },
  phone: { code: '/RecoveryViaPhoneOTP', change: '/ChangePasswordViaPhone', done: '/SucChangePasswordViaPhone' },
}

export function codePath(door: Paths, aim: Aim, channel: Channel): string {
  return aim === 'recover' ? RECOVERY[channel].code : `${door[aim][channel]}OTP`
}
