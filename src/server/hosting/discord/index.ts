export { connectDiscord, discordStateOf, dropPosts, queueAmendment, queueOpening, queuePosts } from './outbox.ts'
export { type ComposePost, createDiscordSender } from './sender.ts'
export { discordHooks } from './tables.ts'
