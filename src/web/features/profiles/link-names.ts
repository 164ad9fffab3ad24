export const LINK_NAMES = { youtube: 'Youtube', discord: 'Discord', twitch: 'Twitch', other: 'Other' }
