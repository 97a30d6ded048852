import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { usePictureUploads } from "../../pictures/use-picture-uploads"
import { UploadButton } from "../../upload-button"

interface LogoFieldProps {
  logo: string
  /** An empty address removes the logo. */
  onLogo: (address: string) => unknown
  /** The logo as shoppers will see it. */
  children: ReactNode
}

export function LogoField({ logo, onLogo, children }: LogoFieldProps): ReactNode {
  const upload = usePictureUploads("pictures", ([address = ""]) => onLogo(address))

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">Logo</legend>
      {children}
      <div className="mt-3 flex flex-wrap gap-2">
        <UploadButton {...upload}>{logo ? "Change Logo" : "Add a Logo"}</UploadButton>
        {logo && (
          <Button variant="ghost" size="compact" onClick={() => onLogo("")}>
            Remove Logo
          </Button>
        )}
      </div>
    </fieldset>
  )
}
