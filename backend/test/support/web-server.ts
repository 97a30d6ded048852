import { once } from "node:events"
import { createServer, type RequestListener } from "node:http"
import { Webhook } from "standardwebhooks"
import type { Admin } from "./admin"

/** A server of the test's own. The shop with services may reach 127.0.0.1, and no other address. */
export async function serve(answer: RequestListener, host = "127.0.0.1") {
  const server = createServer(answer).listen(0, host)
  await once(server, "listening")
  return {
    url: `http://${host}:${server.address().port}`,
    stop: () => void server.close().closeAllConnections(),
  }
}

/** A webhook, and a receiver that keeps each message whose signature holds. */
export async function receiveWebhooks(admin: Admin, events: string[]) {
  const receiver = { status: 204, messages: [], refused: [] as string[], forged: 0 }
  const server = await serve(async (req, res) => {
    const body = Buffer.concat(await req.toArray())
    try {
      const message = new Webhook(webhook.secret).verify(body, req.headers)
      const id = req.headers["webhook-id"]
      if (receiver.status === 204) receiver.messages.push({ id, ...message })
      else receiver.refused.push(id)
    } catch {
      receiver.forged++
    }
    res.writeHead(receiver.status).end()
  })
  const { webhook } = await admin.post("/admin/webhooks", { url: `${server.url}/hook`, events })
  const path = `/admin/webhooks/${webhook.id}`
  return Object.assign(receiver, {
    webhook,
    path,
    about: ({ id }) => receiver.messages.filter(({ data }) => data.id === id),
    async stop() {
      await admin.send("DELETE", path)
      server.stop()
    },
  })
}
