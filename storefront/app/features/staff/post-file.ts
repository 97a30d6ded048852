/** Mobile data can be slow for minutes, so only silence ends an upload. */
const SILENCE_MS = 60_000

export interface Destination {
  path: string
  field: string
  /** Sent beside the file. */
  texts?: Record<string, string>
  headers?: Record<string, string>
}

/**
 * Fails as the SDK does, with a `status`, and with the refusal's body as the `cause`. The SDK's
 * `fetch` can't tell how much has been sent.
 */
export function postFile<Answer>(
  { path, field, texts = {}, headers = {} }: Destination,
  file: File,
  onProgress: (share: number) => void,
): Promise<Answer> {
  const request = new XMLHttpRequest()
  const form = new FormData()
  for (const [name, text] of Object.entries(texts)) form.append(name, text)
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
      const cause = request.response as { message?: string } | null
      reject(Object.assign(new Error(cause?.message), { status, cause }))
    }
    request.open("POST", path)
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value)
    request.responseType = "json"
    request.send(form)
    keepWaiting()
  })
}
