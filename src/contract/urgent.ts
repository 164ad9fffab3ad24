import type { CallName } from './calls.ts'

// What a busy site still takes, beside changes, streams and files.

/** A lobby waits for its room, and these cost little. */
export const ROOM_CALLS: CallName[] = ['GET /admin/getT_Idp', 'GET /pass', 'GET /duels/:id']
/** Where organizers and referees work. */
export const CONSOLE_PAGE = /^\/organize(\/|\?|$)/
/** Marks the console's calls, and the reads that show someone the change that they have just made. */
export const URGENT_HEADER = 'x-urgent'
