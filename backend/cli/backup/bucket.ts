import { readFile, writeFile } from "node:fs/promises"
import { NoSuchKey, paginateListObjectsV2 } from "@aws-sdk/client-s3"
import { fileTypeFromBuffer } from "file-type"
import { uploadAccess, type Environment } from "#contract/environment"
import { UPLOAD_CACHE_CONTROL } from "#contract/pictures"
import { Failure } from "#setup/progress"
import { s3Client } from "./s3"
import type { Uploads } from "./uploads"

/** Format 1 kept the dashboard's imports and exports in the bucket. None may come back in public. */
const PRIVATE = /\.(csv|json)$/

function failed({ message, name }: Error): never {
  throw new Failure(`S3_BUCKET can't be used: ${message || name}.`)
}

export function bucketUploads(environment: Environment): Uploads {
  const { S3_BUCKET: Bucket, S3_FILE_URL: url = "" } = environment
  const client = s3Client(uploadAccess(environment))

  async function list(): Promise<Map<string, number>> {
    const sizes = new Map<string, number>()
    for await (const { Contents } of paginateListObjectsV2(
      { client },
      { Bucket, Delimiter: "/" },
    )) {
      for (const { Key = "", Size = 0 } of Contents ?? []) {
        if (!PRIVATE.test(Key)) sizes.set(Key, Size)
      }
    }
    return sizes
  }

  return {
    url,
    list: () => list().catch(failed),
    async get(Key, to) {
      const object = await client
        .getObject({ Bucket, Key })
        .catch((error: Error) => (error instanceof NoSuchKey ? undefined : failed(error)))
      if (object?.Body) await writeFile(to, await object.Body.transformToByteArray())
    },
    async put(Key, from) {
      const Body = await readFile(from)
      const ContentType = (await fileTypeFromBuffer(Body))?.mime
      const CacheControl = UPLOAD_CACHE_CONTROL
      const ACL = environment.S3_ACL ? "public-read" : undefined
      await client.putObject({ Bucket, Key, Body, ContentType, CacheControl, ACL }).catch(failed)
    },
  }
}
