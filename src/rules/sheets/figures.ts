/** What a points table shows between a team's name and its total. An overall table may lack any of them. */
export const FIGURES = ['matches', 'wins', 'placementPoints', 'kills'] as const
export type Figure = (typeof FIGURES)[number]
