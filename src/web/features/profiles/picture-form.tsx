import { Camera, CircleAlert, Trash2 } from 'lucide-react'
import { useEffect, useState } from 'react'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Button } from '#ui/button.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'

interface PictureFormProps {
  me: Me
  submit: string
  onlyIfChanged?: boolean
  onDone: () => unknown
}

/** Shows a chosen file at once, and uploads it only on `submit`. */
export function PictureForm({ me, submit, onlyIfChanged, onDone }: PictureFormProps) {
  const [file, setFile] = useState<File>()
  const [preview, setPreview] = useState<string>()
  const [fault, setFault] = useState<string>()
  useEffect(() => {
    const url = file && URL.createObjectURL(file)
    setPreview(url)
    setFault(undefined)
    return () => void (url && URL.revokeObjectURL(url))
  }, [file])

  async function save(): Promise<void> {
    try {
      if (file) await change(me.avatarUrl ? 'POST /image/updateImage' : 'POST /image/addImage', { file })
      await onDone()
    } catch (error) {
      toast.error(t('error uploading image'))
      setFault((error as Error).message)
    }
  }

  return (
    <>
      <ImageChooser onChoose={setFile}>
        {({ onClick }) => (
          <button type="button" className="stack justify-items-center gap-2 justify-self-center" onClick={onClick}>
            {preview ? (
              <img
                src={preview}
                alt=""
                className="size-40 rounded-full object-cover"
                onError={() => setPreview(undefined)}
              />
            ) : (
              <Picture kind="avatar" name={me.username} url={me.avatarUrl} className="size-40" />
            )}
            <span className="flex items-center gap-2 text-link">
              <Camera size={18} />
              {t('Change Image')}
            </span>
          </button>
        )}
      </ImageChooser>
      {me.avatarUrl && !file && (
        <ConfirmButton
          variant="quiet"
          icon={Trash2}
          label={t('Remove the picture')}
          className="justify-self-center"
          title={t('Remove your picture?')}
          consequence={t('It leaves your profile, your card and your solo tournaments.')}
          confirm={t('Remove it')}
          onConfirm={() => change('DELETE /user/picture', {}).then(toast.answer)}
        />
      )}
      {fault && (
        <Notice tone="live" icon={CircleAlert}>
          {fault}
        </Notice>
      )}
      {(file || !onlyIfChanged) && (
        <Button variant="primary" onClick={save}>
          {submit}
        </Button>
      )}
    </>
  )
}
