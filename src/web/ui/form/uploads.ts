import { createContext, useRef, useState } from 'react'

/** Resolves to whether the image was added. */
type Upload = Promise<boolean>

/** Tells the surrounding form, if there is one, of an image that is on its way to one of its controls. */
export const ReportUpload = createContext<(upload: Upload) => void>(() => {})

/** A form's images on their way, which it must not be sent without. */
export function useUploads() {
  const underWay = useRef(new Set<Upload>())
  const [state, setState] = useState<'awaited' | 'failed'>()

  async function report(upload: Upload): Promise<void> {
    underWay.current.add(upload)
    setState((earlier) => (earlier === 'failed' ? undefined : earlier))
    if (!(await upload)) setState('failed')
    underWay.current.delete(upload)
  }

  /** One that failed earlier has been told of, and stops nothing. */
  async function allArrive(): Promise<boolean> {
    setState(underWay.current.size > 0 ? 'awaited' : undefined)
    for (const upload of underWay.current) if (!(await upload)) return false
    setState(undefined)
    return true
  }

  return { state, report, allArrive }
}
