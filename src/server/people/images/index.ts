export { imageRoutes } from './routes.ts'
export { findImage, storeImage } from './store-image.ts'
export { uploadOf } from './upload.ts'
export { eraseUploads, uploadsOf } from './uploads-of.ts'
