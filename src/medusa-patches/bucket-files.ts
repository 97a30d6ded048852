import { randomUUID } from "node:crypto"
import path from "node:path"
import { PassThrough, Readable } from "node:stream"
import { buffer } from "node:stream/consumers"
// eslint-disable-next-line @medusajs/import-from-framework-not-internal -- its index exports no class
import { S3FileService } from "@medusajs/file-s3/dist/services/s3-file"
import { container } from "@medusajs/framework"
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { FileTypes } from "@medusajs/framework/types"
import { ModuleProvider, Modules } from "@medusajs/framework/utils"
import { databaseOf } from "../database"
import { notFound } from "../errors"
import { isPrivate, PRIVATE_PREFIX, privateAddressOf } from "./private-files"

type Stored = FileTypes.ProviderFileResultDTO
type Named = FileTypes.ProviderGetFileDTO

const table = (): Knex.QueryBuilder => databaseOf(container)("private_file")

function newKey(filename: string): string {
  return `${PRIVATE_PREFIX}${randomUUID()}-${path.basename(filename)}`
}

async function store(key: string, content: Buffer): Promise<Stored> {
  await table().insert({ key, content })
  return { key, url: privateAddressOf(key) }
}

/**
 * Pictures go to the bucket, all of which anyone may read. Private files, such as an export of the
 * customers, go to the database, which every server shares too.
 */
class BucketFiles extends S3FileService {
  override async upload(file: FileTypes.ProviderUploadFileDTO): Promise<Stored> {
    if (file.access === "public") {
      const stored = await super.upload(file)
      // So that it is removed if nothing ever shows it.
      await databaseOf(container)("stored_picture").insert({ key: stored.key })
      return stored
    }
    // Medusa gives an upload in Base64, and what it writes itself as text.
    const decoded = Buffer.from(file.content, "base64")
    const isEncoded = decoded.toString("base64") === file.content
    return await store(newKey(file.filename), isEncoded ? decoded : Buffer.from(file.content))
  }

  override async getUploadStream(
    file: FileTypes.ProviderUploadStreamDTO,
  ): ReturnType<S3FileService["getUploadStream"]> {
    if (file.access === "public") return await super.getUploadStream(file)
    const fileKey = newKey(file.filename)
    const writeStream = new PassThrough()
    const promise = buffer(writeStream).then((content) => store(fileKey, content))
    return { writeStream, promise, fileKey, url: privateAddressOf(fileKey) }
  }

  override async delete(files: Named | Named[]): Promise<void> {
    const { own = [], inBucket } = Object.groupBy([files].flat(), ({ fileKey }) =>
      isPrivate(fileKey) ? "own" : "inBucket",
    )
    const keys = own.map(({ fileKey }) => fileKey)
    if (keys.length > 0) await table().whereIn("key", keys).delete()
    for (const file of inBucket ?? []) await super.delete(file)
  }

  override async getPresignedDownloadUrl(file: Named): Promise<string> {
    if (!isPrivate(file.fileKey)) return await super.getPresignedDownloadUrl(file)
    return privateAddressOf(file.fileKey)
  }

  override async getDownloadStream(file: Named): Promise<Readable> {
    if (!isPrivate(file.fileKey)) return await super.getDownloadStream(file)
    return Readable.from([await this.getAsBuffer(file)], { objectMode: false })
  }

  override async getAsBuffer(file: Named): Promise<Buffer> {
    if (!isPrivate(file.fileKey)) return await super.getAsBuffer(file)
    const [content] = await table().where({ key: file.fileKey }).pluck<Buffer[]>("content")
    return content ?? notFound("There is no such file.")
  }
}

export default ModuleProvider(Modules.FILE, { services: [BucketFiles] })
