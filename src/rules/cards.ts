export const CARD_THEMES = ['BLUE', 'Reyna', 'KATANA', 'FROSEN', 'FAMILY', 'WHITE'] as const
export const CARD_MODES = ['dark', 'light'] as const

export type CardTheme = (typeof CARD_THEMES)[number]
export type CardMode = (typeof CARD_MODES)[number]
