import { isEmbedPath } from '#rules/paths.ts'

/**
 * Whether this document is an embed, which has no session and no other screen. Whatever is in a frame is one, so that no
 * odd address can bring the rest of the site into it.
 */
export const IS_EMBED = typeof window !== 'undefined' && (isEmbedPath(location.pathname) || window.top !== window)
