import { t } from '#ui/language.tsx'

export const LINK_NAMES = { youtube: 'Youtube', discord: 'Discord', twitch: 'Twitch', other: t('Other') }
