export { changeShownEntry, type EntryChange } from './change-shown-entry.ts'
export { followAvatar } from './follow-avatar.ts'
export { followTeamName, renameReservations } from './follow-team.ts'
export { renamingRoutes } from './routes.ts'
