import { mkdirSync, writeFileSync } from "node:fs"
import { execa } from "execa"
import { freePort } from "../../cli/free-port.ts"
import { eventually } from "./api"

const BUCKET = "shop"

/** A real S3 server on loopback. Gives the shop's settings for it. */
export async function startS3(folder: string) {
  const credentials = [{ accessKey: "test-key", secretKey: "test-secret" }]
  const identities = [
    { name: "shop", credentials, actions: ["Admin", "Read", "Write"] },
    { name: "anonymous", actions: ["Read"] },
  ]
  mkdirSync(`${folder}/buckets`, { recursive: true })
  writeFileSync(`${folder}/s3.json`, JSON.stringify({ identities }))

  // Left on, this one would keep a second server from starting.
  const ports = { "s3.port.iceberg": 0 }
  for (const part of ["master", "volume", "filer", "s3"]) {
    ports[`${part}.port`] = await freePort()
    ports[`${part}.port.grpc`] = await freePort()
  }
  const flags = { ...ports, ip: "127.0.0.1", dir: folder, "s3.config": `${folder}/s3.json` }
  const launch = () =>
    execa(
      process.env.SEAWEEDFS_PATH ?? "weed",
      ["server", "-s3", ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)],
      { reject: false, stdio: "ignore", killSignal: "SIGKILL" },
    )

  const endpoint = `http://127.0.0.1:${ports["s3.port"]}`
  const buckets = `http://127.0.0.1:${ports["filer.port"]}/buckets`
  const succeeds = (request: Promise<Response>) =>
    request.then(
      ({ ok }) => ok,
      () => false,
    )
  const addBucket = (name: string, file = "probe") =>
    succeeds(fetch(`${buckets}/${name}/${file}`, { method: "PUT", body: "probe" }))
  let server
  async function start() {
    server = launch()
    await eventually("S3 takes a file", () => addBucket(BUCKET))
    await eventually("S3 serves it", () => succeeds(fetch(`${endpoint}/${BUCKET}/probe`)))
  }
  await start()

  return {
    /** After `stop`, with the same address and files. */
    start,
    addBucket,
    env: {
      S3_BUCKET: BUCKET,
      S3_ENDPOINT: endpoint,
      S3_ACCESS_KEY_ID: credentials[0].accessKey,
      S3_SECRET_ACCESS_KEY: credentials[0].secretKey,
      S3_FILE_URL: `${endpoint}/${BUCKET}`,
    },
    async files(bucket = BUCKET): Promise<string[]> {
      const listing = await fetch(`${buckets}/${bucket}/?limit=1000`, {
        headers: { accept: "application/json" },
      })
      return (await listing.json()).Entries.map(({ FullPath }) => FullPath)
    },
    async stop() {
      server.kill()
      await server
    },
  }
}
