import { MAX_PICTURE_SIDE, refusalOf, type PictureRules } from "#contract/pictures"
import { useState } from "react"
import { attempt } from "~/features/account/session/attempts"
import { useInSession } from "~/features/account/session/use-session-api"
import { statusOf } from "~/lib/api"
import { shrinkPicture } from "~/lib/shrink-picture"
import { postFile, type Destination } from "../post-file"

interface UploadRoute extends Destination {
  rules: PictureRules
  /** Words an error of the shop's, or of the connection. */
  explain: (error: Error) => string
}

interface Outcome<Answer> {
  answers: Answer[]
  /** Why files were left out, with each reason once. Empty if none was. */
  failure: string
}

interface Uploads<Answer> {
  send: (files: File[]) => Promise<Outcome<Answer>>
  progress: number | null
}

/** Sends pictures one by one, so that a bad one loses no other and a phone decodes one at a time. */
export function useUploads<Answer>(route: UploadRoute): Uploads<Answer> {
  const inSession = useInSession()
  const [progress, setProgress] = useState<number | null>(null)

  async function send(files: File[]): Promise<Outcome<Answer>> {
    const answers: Answer[] = []
    const reasons = new Set<string>()
    for (const [index, chosen] of files.entries()) {
      const report = (share: number): void => setProgress((index + share) / files.length)
      report(0)
      const file = await shrinkPicture(chosen, MAX_PICTURE_SIDE)
      const refusal = refusalOf(file, route.rules)
      const post = (headers: Record<string, string>): Promise<Answer> =>
        postFile({ ...route, headers }, file, report)
      try {
        if (refusal) reasons.add(refusal)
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
