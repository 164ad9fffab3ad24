// Apart from the reader, so that the contract and a page can name them without loading that.

export const PLAYER_PLACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const
export const PLAYER_PARTS = ['name', 'uid', 'player'] as const
export type PlayerPart = (typeof PLAYER_PARTS)[number]

const PLAYER_KINDS = PLAYER_PLACES.flatMap((place) => PLAYER_PARTS.map((part) => `${part}${place}` as const))

/** `player1` holds a name and a UID in one cell. A `time` is kept as an answer too. */
export const COLUMN_KINDS = ['team', 'phone', 'email', 'slot', 'time', 'answer', 'ignore', ...PLAYER_KINDS] as const
export type ColumnKind = (typeof COLUMN_KINDS)[number]

/** What a sheet can add to a team that is in already. */
export const FILLED_PARTS = ['players', 'phone', 'email', 'answers'] as const
