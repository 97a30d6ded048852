import type { Color } from "#contract/product"
import { Button, Text, toast } from "@medusajs/ui"
import { useMutation } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { PictureButton } from "../parts/picture-button"
import { sdk } from "../parts/sdk"

interface ColorFieldsProps {
  color: Color
  onEdit: (edit: Partial<Color>) => void
}

export function ColorFields({ color: { name, hex, image }, onEdit }: ColorFieldsProps): ReactNode {
  const upload = useMutation({
    mutationFn: (file: File) => sdk.admin.upload.create({ files: [file] }),
    onSuccess: ({ files }) => onEdit({ image: files[0]?.url }),
    onError: ({ message }) => toast.error("Upload Failed", { description: message }),
  })
  return (
    <div role="group" aria-label={name} className="flex items-center gap-3">
      <input
        type="color"
        aria-label="Color"
        value={hex}
        className="size-9 shrink-0 cursor-pointer"
        onChange={({ target }) => onEdit({ hex: target.value })}
      />
      <Text dir="auto" size="small" className="min-w-0 flex-1 truncate">
        {name}
      </Text>
      {image ? (
        <>
          <img src={image} alt={`In ${name}`} className="size-9 object-contain" />
          <Button
            type="button"
            size="small"
            variant="secondary"
            onClick={() => onEdit({ image: null })}
          >
            Remove Picture
          </Button>
        </>
      ) : (
        <PictureButton isLoading={upload.isPending} onFile={upload.mutate}>
          Add Picture
        </PictureButton>
      )}
    </div>
  )
}
