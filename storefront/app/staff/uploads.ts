import { useMutation } from "@tanstack/react-query"
import { useState } from "react"
import type { Answer, Input, Route } from "#contract/calls"
import {
  MAX_PICTURE_SIDE,
  pictureProblem,
  PRODUCT_PICTURE,
  UPLOAD_FAILURES,
  type PictureRules,
} from "#contract/pictures"
import { useInSession } from "~/entities/session/api"
import { attempt } from "~/entities/session/attempts"
import { refusal, statusOf } from "~/lib/api"
import { shrinkPicture } from "~/lib/shrink-picture"
import { useSite } from "~/lib/site"
import { showToast } from "~/ui/toast"
import type { UploadProps } from "./upload-button"

interface UploadRoute<R> extends Destination<R> {
  rules: PictureRules
  /** Words an error of the shop's, or of the connection. */
  explain: (error: Error) => string
}

interface Outcome<Stored> {
  answers: Stored[]
  /** Why files were left out, with each reason once. Empty if none was. */
  failure: string
}

interface Uploads<Stored> {
  send: (files: File[]) => Promise<Outcome<Stored>>
  progress: number | null
}

/** Sends pictures one by one, so that a bad one loses no other and a phone decodes one at a time. */
export function useUploads<R extends FileRoute>(route: UploadRoute<R>): Uploads<Answer<R>> {
  const inSession = useInSession()
  const [progress, setProgress] = useState<number | null>(null)

  async function send(files: File[]): Promise<Outcome<Answer<R>>> {
    const answers: Answer<R>[] = []
    const reasons = new Set<string>()
    for (const [index, chosen] of files.entries()) {
      const report = (share: number): void => setProgress((index + share) / files.length)
      report(0)
      const file = await shrinkPicture(chosen, MAX_PICTURE_SIDE)
      const problem = pictureProblem(file, route.rules)
      const post = (headers: Record<string, string>): Promise<Answer<R>> =>
        postFile({ ...route, headers }, file, report)
      try {
        if (problem) reasons.add(problem)
        else answers.push(await inSession(attempt(post)))
      } catch (error) {
        if (statusOf(error) === 401) {
          // The toast that says to sign in again must stay.
          reasons.clear()
          break
        }
        reasons.add(route.explain(error as Error))
      }
    }
    setProgress(null)
    return { answers, failure: [...reasons].join(" ") }
  }

  return { send, progress }
}

/** By this a form knows to wait, whichever of its buttons is uploading. */
export const UPLOAD_KEY = ["picture-upload"]

/** Stores pictures, and gives the addresses of those that were stored, in order. */
export function usePictureStore(kind: keyof typeof UPLOAD_FAILURES): Uploads<string> {
  const { send, progress } = useUploads({
    route: "POST /admin/uploads",
    field: "files",
    rules: PRODUCT_PICTURE,
    explain: (error) =>
      statusOf(error) === 400 ? `Error uploading image: ${error.message}` : UPLOAD_FAILURES[kind],
  })
  // Staff may have the shop open at another address than its public one.
  const { publicUrl } = useSite()

  async function store(chosen: File[]): Promise<Outcome<string>> {
    const { answers, failure } = await send(chosen)
    const addresses = answers.flatMap(({ files }) =>
      files.map(({ url }) => url.replace(`${publicUrl}/static/`, "/static/")),
    )
    return { answers: addresses, failure }
  }
  return { send: store, progress }
}

/** `onStored` gets those addresses. The files that were not stored get a toast. */
export function usePictureUploads(
  kind: keyof typeof UPLOAD_FAILURES,
  onStored: (addresses: string[]) => unknown,
): UploadProps {
  const { send, progress } = usePictureStore(kind)
  const { mutate } = useMutation({
    mutationKey: UPLOAD_KEY,
    mutationFn: send,
    async onSuccess({ answers, failure }) {
      if (failure) showToast({ tone: "error", title: "Upload Failed", description: failure })
      if (answers.length > 0) await onStored(answers)
    },
  })
  return { onFiles: mutate, progress }
}

/** Mobile data can be slow for minutes, so only silence ends an upload. */
const SILENCE_MS = 60_000

type FileRoute = { [R in Route]: Input<R> extends { body: FormData } ? R : never }[Route]

interface Destination<R> {
  route: R
  field: string
  /** Sent beside the file. */
  texts?: Record<string, string>
  headers?: Record<string, string>
}

/**
 * Fails as the SDK does, with a `status`, and with the refusal's body as the `cause`. The SDK's
 * `fetch` can't tell how much has been sent.
 */
export function postFile<R extends FileRoute>(
  { route, field, texts = {}, headers = {} }: Destination<R>,
  file: File,
  onProgress: (share: number) => void,
): Promise<Answer<R>> {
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
      if (status === 200 && request.response) return resolve(request.response as Answer<R>)
      reject(refusal(status, request.response))
    }
    request.open("POST", route.slice("POST ".length))
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value)
    request.responseType = "json"
    request.send(form)
    keepWaiting()
  })
}
