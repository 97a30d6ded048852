import { clsx } from "clsx"
import { Camera, FileUp, ImagePlus } from "lucide-react"
import { useRef, type ChangeEvent, type ReactNode } from "react"
import { Button, type ButtonProps } from "~/ui/button"

const KINDS = {
  // Asked for pictures alone, Android 14 and later offer the gallery without the camera.
  picture: { icon: ImagePlus, accept: "image/*,android/allowCamera" },
  camera: { icon: Camera, accept: "image/*" },
  // Android greys out a CSV file that a chat app saved under a type of its own.
  document: { icon: FileUp, accept: undefined },
}

export interface UploadProps {
  /** From 0 to 1, or `null` while nothing is being sent. */
  progress: number | null
  onFiles: (files: File[]) => unknown
}

interface UploadButtonProps extends UploadProps, Omit<ButtonProps, "onClick"> {
  kind?: keyof typeof KINDS
  multiple?: boolean
}

export function UploadButton(props: UploadButtonProps): ReactNode {
  const { kind = "picture", multiple, progress, onFiles, className, children, ...button } = props
  const { icon: Icon, accept } = KINDS[kind]
  const chooser = useRef<HTMLInputElement>(null)
  const busy = progress !== null

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = Array.from(target.files ?? [])
    // Otherwise the same file, chosen again after a failure, would be no change.
    target.value = ""
    if (files.length > 0) onFiles(files)
  }

  return (
    <>
      <input
        ref={chooser}
        hidden
        type="file"
        accept={accept}
        capture={kind === "camera" ? "environment" : undefined}
        multiple={multiple}
        onChange={choose}
      />
      <Button
        variant="outline"
        {...button}
        // A disabled button would drop the focus.
        aria-disabled={busy || undefined}
        className={clsx("relative overflow-hidden", className)}
        onClick={() => busy || chooser.current?.click()}
      >
        {!busy && <Icon className="size-5 shrink-0" />}
        {busy ? (progress === 1 && kind === "document" ? "Reading..." : "Uploading...") : children}
        {busy && (
          <span
            aria-hidden
            style={{ width: `${progress * 100}%` }}
            className="absolute start-0 bottom-0 h-1 bg-accent transition-[width]"
          />
        )}
      </Button>
      {busy && <progress aria-label="Upload" value={progress} className="sr-only" />}
    </>
  )
}
