export { imageRoutes } from './routes.ts'
export { cleanImage, findImage, storeImage } from './store-image.ts'
export { withUploadedImage } from './upload.ts'
export { eraseUploads, uploadsOf } from './uploads-of.ts'
