/** Mobile data can be slow for minutes, so only silence ends an upload. */
const SILENCE_MS = 60_000

export interface Destination {
  path: string
  field: string
}

/** Fails as the SDK does, with a `status`. The SDK's `fetch` can't tell how much has been sent. */
export function postFile<Answer>(
  { path, field }: Destination,
  file: File,
  onProgress: (share: number) => void,
): Promise<Answer> {
  const request = new XMLHttpRequest()
  const form = new FormData()
  form.append(field, file)

  let silence: number | undefined
  function keepWaiting(): void {
    clearTimeout(silence)
    silence = window.setTimeout(() => request.abort(), SILENCE_MS)
  }

  return new Promise((resolve, reject) => {
    request.upload.onprogress = ({ loaded, total }): void => {
      keepWaiting()
      onProgress(loaded / total)
    }
    request.onloadend = (): void => {
      clearTimeout(silence)
      const status = request.status || undefined
      if (status === 200 && request.response) return resolve(request.response as Answer)
      const message = (request.response as { message?: string } | null)?.message
      reject(Object.assign(new Error(message), { status }))
    }
    request.open("POST", path)
    request.responseType = "json"
    request.send(form)
    keepWaiting()
  })
}
