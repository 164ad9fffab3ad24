const IN_BATTLE_ROYALE = { lobby: 'lobby', lobbies: 'lobbies', passwords: 'passwords' }
const HEAD_TO_HEAD = { lobby: 'group', lobbies: 'groups', passwords: 'lobby codes' }

export type LobbyWords = typeof IN_BATTLE_ROYALE

/** What a referee is given, and sees in it. Head to head, a lobby is where one duel is played, and not a group. */
export const lobbyWords = (headToHead: boolean): LobbyWords => (headToHead ? HEAD_TO_HEAD : IN_BATTLE_ROYALE)
