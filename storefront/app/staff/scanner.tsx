import { clsx } from "clsx"
import { ScanBarcode } from "lucide-react"
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react"
import { IconButton } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import BarcodeWorker from "./barcode-worker?worker"

interface ScanProps {
  /** As in `an IMEI`. */
  of: string
  /** Gives the code as it is wanted, or nothing for another one, as a box has several. */
  accept?: (code: string) => string | null | false
  onScan: (code: string) => void
}

/** Nothing where the browser offers no camera, as on plain http. The field beside it is for typing. */
export function ScanButton({
  className,
  onScan,
  ...scan
}: ScanProps & { className?: string }): ReactNode {
  const [open, setOpen] = useState(false)
  if (!("mediaDevices" in navigator)) return null
  function take(code: string): void {
    setOpen(false)
    onScan(code)
  }
  return (
    <>
      <IconButton
        icon={ScanBarcode}
        label={`Scan ${scan.of}`}
        className={clsx("text-accent", className)}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={`Scan ${scan.of}`} onClose={() => setOpen(false)}>
          <Camera {...scan} onScan={take} />
        </Dialog>
      )}
    </>
  )
}

const PAUSE_MS = 150

const isPlain = (code: string): string | false => /^[\w -]{4,60}$/.test(code) && code

function Camera({ of, accept = isPlain, onScan }: ScanProps): ReactNode {
  const video = useRef<HTMLVideoElement>(null)
  const [problem, setProblem] = useState<string>()
  const [other, setOther] = useState<string>()

  const read = useEffectEvent((codes: string[]): boolean => {
    const [wanted, ...rivals] = new Set(codes.map(accept).filter(Boolean))
    // Two phones' boxes in one picture would otherwise give either's number.
    if (wanted && rivals.length === 0) onScan(wanted)
    else if (codes.length > 0)
      setOther(
        wanted
          ? "Several barcodes are in sight. Cover the others."
          : `That barcode is not ${of}, or you have it already.`,
      )
    return Boolean(wanted) && rivals.length === 0
  })

  useEffect(() => {
    const worker = new BarcodeWorker()
    const canvas = document.createElement("canvas")
    const stream = navigator.mediaDevices.getUserMedia({
      video: { facingMode: "environment", width: { ideal: 1280 } },
    })
    let timer: number | undefined

    function look(): void {
      const context = canvas.getContext("2d", { willReadFrequently: true })
      if (!video.current?.videoWidth || !context) return later()
      const { videoWidth: width, videoHeight: height } = video.current
      Object.assign(canvas, { width, height })
      context.drawImage(video.current, 0, 0)
      worker.postMessage(context.getImageData(0, 0, width, height))
    }
    const later = (): void => void (timer = window.setTimeout(look, PAUSE_MS))
    const fail = (): void =>
      setProblem("The scanner could not be loaded. Check your connection, or type the number.")
    worker.onerror = fail
    worker.onmessage = ({ data }: MessageEvent<string[] | null>): void => {
      if (!data) fail()
      else if (!read(data)) later()
    }

    stream.then(
      (camera) => {
        if (!video.current) return
        video.current.srcObject = camera
        later()
      },
      () => setProblem("The camera can't be used. Allow it for this site, or type the number."),
    )
    return () => {
      clearTimeout(timer)
      worker.terminate()
      stream.then(
        (camera) => camera.getTracks().forEach((track) => track.stop()),
        () => {},
      )
    }
  }, [])

  if (problem) return <p role="alert">{problem}</p>
  return (
    <>
      <video
        ref={video}
        autoPlay
        muted
        playsInline
        className="aspect-4/3 w-full rounded-md bg-ink object-cover"
      />
      <p role="status" className="mt-3 text-sm text-muted">
        {other ?? "Hold the barcode in sight, and keep still."}
      </p>
    </>
  )
}
