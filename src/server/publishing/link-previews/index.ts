export { previewOf } from './previews.ts'
export { addSitemap } from './sitemap.ts'
