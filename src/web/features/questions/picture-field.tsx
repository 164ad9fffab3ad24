import { ImagePlus, X } from 'lucide-react'
import { useMemo } from 'react'
import { Button } from '#ui/button.tsx'
import { type FieldProps, useField } from '#ui/form/fields.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { t } from '#ui/language.tsx'
import { findPicture, forgetPicture, keepPicture } from './kept-pictures.ts'

/** Holds the name of a picture that is kept on the device. */
export function PictureField({ name, label }: FieldProps) {
  const { control, note } = useField(name)
  const picture = useMemo(() => findPicture(control.value), [control.value])

  function replaceWith(pictureName: string): void {
    forgetPicture(control.value)
    control.onChange(pictureName)
  }

  return (
    <fieldset data-field={name} aria-describedby={control['aria-describedby']} className="min-w-0">
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <div className="stack gap-1.5">
        {picture && (
          <img
            src={picture.dataUrl}
            alt={t('What you chose')}
            className="h-32 w-full rounded-md bg-page object-contain"
          />
        )}
        <div className="flex gap-2">
          <ImageChooser anySize onChoose={async (file) => replaceWith(await keepPicture(file))}>
            {(chooser) => (
              <Button icon={ImagePlus} className="grow" {...chooser}>
                {picture ? t('Change the picture') : t('Add a picture')}
              </Button>
            )}
          </ImageChooser>
          {picture && (
            <Button variant="quiet" icon={X} aria-label={t('Remove the picture')} onClick={() => replaceWith('')} />
          )}
        </div>
        {note}
      </div>
    </fieldset>
  )
}
