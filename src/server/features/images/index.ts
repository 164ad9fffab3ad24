export { imageRoutes } from './routes.ts'
export { storeImage } from './store-image.ts'
export { uploadOf } from './upload.ts'
