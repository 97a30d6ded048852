// Sends what the shop sent for one page, from memory, and does nothing else.
import express from "express"

const [port, bytes = ""] = process.argv.slice(2)
const page = Buffer.from(bytes, "base64")

express()
  .get("/", (_, res) => {
    res.set({ "content-type": "text/html", "content-encoding": "br" }).end(page)
  })
  .listen(Number(port), "127.0.0.1", () => process.send?.("ready"))
process.on("disconnect", () => process.exit())
