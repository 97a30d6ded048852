import { randomUUID } from "node:crypto"
import { renderToReadableStream } from "react-dom/server"
import { isRouteErrorResponse, ServerRouter, type EntryContext } from "react-router"
import { logFault, REQUEST_ID } from "#contract/log"
import { withHistoryScript } from "~/entities/session/history-script.server"
import type { RootData } from "~/entities/shop/shop"
import { liveChatSources } from "~/features/live-chat/sources"
import { structuredData } from "~/features/seo/structured-data.server"
import { contentSecurityPolicy, hashScripts } from "~/lib/content-security-policy.server"
import { withScriptsAfterPaint } from "~/lib/scripts-after-paint.server"

/** The checkout's form post is redirected into a chat app, and Chrome checks every later hop. */
const CHAT_APPS = ["https:", "whatsapp:", "intent:"]

/** Pages are rendered whole rather than streamed: they are cached, and hashed for their policy. */
export default async function renderDocument(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Promise<Response> {
  const nonce = randomUUID()
  const stream = await renderToReadableStream(
    <ServerRouter context={context} url={request.url} nonce={nonce} />,
    { nonce, progressiveChunkSize: Infinity },
  )
  await stream.allReady
  const rendered = Buffer.from(await new Response(stream).arrayBuffer())
  // The staff's pages have nothing to paint until their script has run.
  const isStaffs = context.staticHandlerContext.matches.some(
    ({ route }) => route.id === "routes/staff",
  )
  const started = isStaffs ? rendered : withScriptsAfterPaint(rendered, nonce)
  const { html, hashes } = hashScripts(
    withHistoryScript(started, new URL(request.url), nonce),
    nonce,
  )

  const root = context.staticHandlerContext.loaderData.root as RootData | undefined
  const policy = contentSecurityPolicy([
    { "script-src": hashes, "form-action": CHAT_APPS },
    liveChatSources(root?.shop.live_chat),
  ])
  headers.set("Content-Security-Policy", policy)
  headers.set("Content-Type", "text/html; charset=utf-8")
  const data = status === 200 ? structuredData(context.staticHandlerContext.loaderData) : ""
  const end = html.lastIndexOf("</body>")
  const page = Buffer.concat([html.subarray(0, end), Buffer.from(data), html.subarray(end)])
  return new Response(page, { status, headers })
}

/** A post to a page that takes none, or a visitor who has left, is no fault of the shop's. */
export function handleError(error: unknown, { request }: { request: Request }): void {
  if (request.signal.aborted || isRouteErrorResponse(error)) return
  logFault(error, { request_id: request.headers.get(REQUEST_ID) ?? undefined })
}
