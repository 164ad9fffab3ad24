import { Dialog as Base } from '@base-ui/react/dialog'
import clsx from 'clsx'
import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useBackKey } from './back-key.ts'
import { Button, type ButtonLook, buttonClass } from './button.tsx'
import { t } from './language.tsx'

interface DialogProps {
  title: string
  /** For a table or a long list. */
  wide?: boolean
  onClose: () => void
  children: ReactNode
}

/** A sheet from the bottom on a phone, and centred on a wide screen. It is open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  // Noted before the first paint, since a field inside may take the focus at once.
  const [opener] = useState(document.activeElement as HTMLElement | null)
  useBackKey(onClose)
  return (
    <Base.Root open onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop forceRender className="fixed inset-0 bg-page/80" />
        <Base.Popup
          finalFocus={{ current: opener }}
          className={clsx(
            'stack sm:cut-5 fixed inset-x-0 bottom-0 mx-auto max-h-[90dvh] gap-4 overflow-y-auto rounded-t-md border border-line bg-card p-4 pb-6 outline-none sm:top-[12dvh] sm:bottom-auto sm:max-h-[80dvh] sm:p-6',
            wide ? 'sm:max-w-xl lg:max-w-5xl' : 'sm:max-w-md',
          )}
        >
          <div className="flex items-center justify-between gap-4">
            <Base.Title className="heading text-2xl">{title}</Base.Title>
            <Base.Close aria-label={t('Close##verb')} className={buttonClass('quiet', '-mr-2')}>
              <X size={20} />
            </Base.Close>
          </div>
          {children}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  )
}

export interface DialogButtonProps extends ButtonLook {
  label: ReactNode
  'aria-label'?: string
  className?: string
  whyNot?: string
  title: string
}

export function DialogButton({
  label,
  title,
  children,
  ...button
}: DialogButtonProps & { children: (close: () => void) => ReactNode }) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  )
}

interface ConfirmationProps {
  /** What will follow, in so many words. */
  consequence: ReactNode
  confirm: string
  onConfirm: () => Promise<unknown>
}

export function Confirmation({ consequence, confirm, onConfirm, close }: ConfirmationProps & { close: () => void }) {
  return (
    <>
      <div className="text-muted">{consequence}</div>
      <div className="grid grid-cols-2 gap-3">
        <Button onClick={close}>{t('Not yet')}</Button>
        <Button variant="primary" onClick={() => onConfirm().finally(close)}>
          {confirm}
        </Button>
      </div>
    </>
  )
}

/** For what cannot be undone: asks first. */
export function ConfirmButton({ consequence, confirm, onConfirm, ...button }: DialogButtonProps & ConfirmationProps) {
  return (
    <DialogButton {...button}>
      {(close) => <Confirmation consequence={consequence} confirm={confirm} onConfirm={onConfirm} close={close} />}
    </DialogButton>
  )
}

type Question = Omit<ConfirmationProps, 'onConfirm'> & { title: string }

/** For a question in the middle of an action: `ask` resolves with the answer, while `dialog` is rendered. */
export function useQuestion(): [ask: (question: Question) => Promise<boolean>, dialog: ReactNode] {
  const [open, setOpen] = useState<Question & { answer: (yes: boolean) => void }>()
  const ask = (question: Question) =>
    new Promise<boolean>((answer) => setOpen({ ...question, answer })).finally(() => setOpen(undefined))
  const dialog = open && (
    <Dialog title={open.title} onClose={() => open.answer(false)}>
      <Confirmation {...open} onConfirm={async () => open.answer(true)} close={() => open.answer(false)} />
    </Dialog>
  )
  return [ask, dialog]
}
