import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { UploadButton } from "../../upload-button"
import { usePictureUploads } from "../../pictures/use-picture-uploads"

interface LogoFieldProps {
  logo: string
  /** An empty address removes the logo. */
  onLogo: (address: string) => unknown
  /** The logo as shoppers will see it. */
  children: ReactNode
}

export function LogoField({ logo, onLogo, children }: LogoFieldProps): ReactNode {
  const { upload, progress } = usePictureUploads()

  async function take(files: File[]): Promise<void> {
    const [address] = await upload(files)
    if (address) await onLogo(address)
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">Logo</legend>
      {children}
      <div className="mt-3 flex flex-wrap gap-2">
        <UploadButton progress={progress} onFiles={take}>
          {logo ? "Change logo" : "Add a logo"}
        </UploadButton>
        {logo && (
          <Button variant="ghost" size="compact" onClick={() => onLogo("")}>
            Remove logo
          </Button>
        )}
      </div>
    </fieldset>
  )
}
