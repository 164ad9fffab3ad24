export { type Compose, createCourier } from './courier.ts'
export { connectDiscord, discordStateOf, queueOpening, queuePosts } from './outbox.ts'
export { discordHooks } from './tables.ts'
