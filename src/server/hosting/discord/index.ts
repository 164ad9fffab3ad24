export { connectDiscord, discordStateOf, queueOpening, queuePosts } from './outbox.ts'
export { type ComposePost, createDiscordSender } from './sender.ts'
export { discordHooks } from './tables.ts'
