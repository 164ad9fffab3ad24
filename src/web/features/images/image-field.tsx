import { ImagePlus, X } from 'lucide-react'
import { api } from '#app/api.ts'
import { Button } from '#ui/button.tsx'
import { type FieldProps, useField } from '#ui/form/fields.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { t } from '#ui/language.tsx'

const ACTIONS = {
  banner: { add: t('Add a banner'), change: t('Change the banner'), remove: t('Remove the banner') },
  screenshot: { add: t('Add a screenshot'), change: t('Change the screenshot'), remove: t('Remove the screenshot') },
  sponsor: { add: t('Add a logo'), change: t('Change the logo'), remove: t('Remove the logo') },
}

/** Uploads an image at once, and holds its address. */
export function ImageField({
  name,
  label,
  hint,
  className,
  use,
}: FieldProps & { use: 'banner' | 'screenshot' | 'sponsor' }) {
  const { control, note } = useField(name, hint)
  async function upload(file: File): Promise<void> {
    const { url } = await api('POST /image/addTeamImage', { query: { use }, file })
    control.onChange(url)
  }
  // A logo may be black or white on nothing, and grey shows both.
  const frame = use === 'sponsor' ? 'h-24 bg-muted p-3' : 'max-h-48 bg-page'
  return (
    <div data-field={name} className={`stack gap-1.5 ${className ?? ''}`}>
      {control.value && <img src={control.value} alt={label} className={`w-full rounded-md object-contain ${frame}`} />}
      <div className="flex gap-2">
        <ImageChooser onChoose={upload}>
          {(chooser) => (
            <Button icon={ImagePlus} className="grow" {...chooser}>
              {control.value ? ACTIONS[use].change : ACTIONS[use].add}
            </Button>
          )}
        </ImageChooser>
        {control.value && (
          <Button variant="quiet" icon={X} aria-label={ACTIONS[use].remove} onClick={() => control.onChange('')} />
        )}
      </div>
      {note}
    </div>
  )
}
