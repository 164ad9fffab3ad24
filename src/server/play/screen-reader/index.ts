export { readPageInTurn, readPictureAt } from './read-in-turn.ts'
