import { Smartphone } from 'lucide-react'
import { lazy, Suspense, useSyncExternalStore } from 'react'
import { formatMoney } from '#rules/money.ts'
import { type UpiPayment, upiLink } from '#rules/upi-link.ts'
import { buttonClass } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'

const QrCode = lazy(() => import('./qr-code.tsx').catch(() => ({ default: QrCodeNotLoaded })))

function QrCodeNotLoaded() {
  return (
    <p className="p-3 text-center text-muted text-sm">{t('The QR code did not load. Reload the page to try again.')}</p>
  )
}

const PHONE = '(pointer: coarse), (max-width: 639px)'

function watchDevice(onChange: () => void): () => void {
  const query = matchMedia(PHONE)
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

/** A link to the UPI app on a phone, and the same link as a QR code on a desktop. */
export function PayByUpi({ payment, onOpen }: { payment: UpiPayment; onOpen: () => void }) {
  const isPhone = useSyncExternalStore(watchDevice, () => matchMedia(PHONE).matches)
  const link = upiLink(payment)
  const amount = formatMoney(payment.paise)
  if (isPhone) {
    return (
      <>
        <a href={link} onClick={onOpen} className={buttonClass('primary')}>
          <Smartphone size={18} className="shrink-0" />
          {t('Pay {amount} by UPI', { amount })}
        </a>
        <p className="text-muted text-sm">
          {t('If your app refuses the link, copy the UPI id and the amount into it.')}
        </p>
      </>
    )
  }
  return (
    <div className="flex items-center gap-4">
      <div className="grid size-48 shrink-0 items-center overflow-hidden rounded-md">
        <Suspense>
          <QrCode text={link} label={t('QR code to pay {amount} to {upiId}', { amount, upiId: payment.upiId })} />
        </Suspense>
      </div>
      <p className="text-muted text-sm">
        {t('Scan this with your UPI app, and pay once. If the app refuses it, type the UPI id and the amount.')}
      </p>
    </div>
  )
}
