/** By a refusal's name: its status, what the person reads, and its code where that is not its name. */
export type RefusalTable = Record<string, readonly [status: number, message: string, sharedCode?: string]>
