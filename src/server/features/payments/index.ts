export { placeOrder } from './orders.ts'
export { refundPayment } from './refund.ts'
export { paymentRoutes } from './routes.ts'
export { validatePayment } from './settle.ts'
