import { Button } from "@medusajs/ui"
import { useRef, type ChangeEvent, type ComponentProps, type ReactNode } from "react"

interface PictureButtonProps extends ComponentProps<typeof Button> {
  onFile: (file: File) => void
}

export function PictureButton({ onFile, ...button }: PictureButtonProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null)

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0]
    // Otherwise the same file, chosen again after a failure, would be no change.
    target.value = ""
    if (file) onFile(file)
  }

  return (
    <>
      <input ref={chooser} hidden type="file" accept="image/*" onChange={choose} />
      <Button
        type="button"
        size="small"
        variant="secondary"
        {...button}
        onClick={() => chooser.current?.click()}
      />
    </>
  )
}
