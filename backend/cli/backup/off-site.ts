// Copies of the backups in a bucket, each encrypted with a passphrase in the age format. None is ever
// deleted from here: a new, empty shop with the same settings must not age out the old one's.
import { createReadStream, createWriteStream } from "node:fs"
import { Readable } from "node:stream"
import { text } from "node:stream/consumers"
import { pipeline } from "node:stream/promises"
import { paginateListObjectsV2, type S3 } from "@aws-sdk/client-s3"
import { Upload } from "@aws-sdk/lib-storage"
import { Decrypter, Encrypter } from "age-encryption"
import { parseBackupNames } from "#contract/backups"
import { backupAccess, type Environment } from "#contract/environment"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { s3Client } from "./s3"

const SUFFIX = ".age"
const FIRST_LINE = "age-encryption.org/v1"
const S3_ADDRESS = /^s3:\/\/([^/]+)\/?(.*)$/

const webStreamOf = (stream: Readable): ReadableStream<Uint8Array> =>
  Readable.toWeb(stream) as ReadableStream<Uint8Array>

function failed(bucket: string): (error: NodeJS.ErrnoException) => never {
  return ({ message, code, name }) => {
    throw new Failure(
      `The bucket ${bucket} can't be used: ${(message || code || name).replace(/\.$/, "")}.`,
    )
  }
}

/** The names of the backups that it has copies of, newest first. */
async function copiesIn(client: S3, Bucket: string): Promise<string[]> {
  const keys: string[] = []
  for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket })) {
    keys.push(...Contents.map(({ Key = "" }) => Key).filter((key) => key.endsWith(SUFFIX)))
  }
  return parseBackupNames(keys.map((key) => key.slice(0, -SUFFIX.length))).map(({ name }) => name)
}

/** Copies each file that the bucket lacks, under its backup's name. */
export async function copyOffSite(
  environment: Environment,
  backups: { name: string; file: string }[],
): Promise<void> {
  const { BACKUP_S3_BUCKET: Bucket = "", BACKUP_PASSPHRASE = "" } = environment
  const client = s3Client(backupAccess(environment))
  const there = await copiesIn(client, Bucket).catch(failed(Bucket))
  for (const { name, file } of backups.filter(({ name }) => !there.includes(name))) {
    const encrypter = new Encrypter()
    encrypter.setPassphrase(BACKUP_PASSPHRASE)
    const Body = await encrypter.encrypt(webStreamOf(createReadStream(file, { signal: stopping })))
    const params = { Bucket, Key: name + SUFFIX, Body }
    await new Upload({ client, params }).done().catch(failed(Bucket))
  }
}

/** Gives a file with the backup in the clear: `source` itself, or else `spare`, which it writes. */
export async function plainBackup(
  environment: Environment,
  source: string,
  spare: string,
): Promise<string> {
  const [, bucket, key = ""] = S3_ADDRESS.exec(source) ?? []
  if (!bucket && !(await isEncrypted(source))) return source
  if (!environment.BACKUP_PASSPHRASE) {
    throw new Failure(`${source} is encrypted. Set BACKUP_PASSPHRASE to what it was made with.`)
  }
  const encrypted = bucket ? await download(environment, bucket, key) : createReadStream(source)
  const decrypter = new Decrypter()
  decrypter.addPassphrase(environment.BACKUP_PASSPHRASE)
  try {
    const plain = await decrypter.decrypt(webStreamOf(encrypted))
    await pipeline(plain, createWriteStream(spare), { signal: stopping })
  } catch (error) {
    if ("syscall" in (error as Error)) throw error
    const cause = /no identity matched/.test(String(error))
      ? "was made with another BACKUP_PASSPHRASE"
      : "is damaged, or did not arrive whole"
    throw new Failure(`${source} ${cause}. Nothing was changed.`)
  }
  return spare
}

async function isEncrypted(file: string): Promise<boolean> {
  const start = createReadStream(file, { end: FIRST_LINE.length - 1 })
  return (await text(start).catch(() => "")) === FIRST_LINE
}

const SUGGESTED = 5

/** Without a key, the newest of the shop that ran: one from before a restore holds what was replaced. */
async function download(environment: Environment, Bucket: string, key: string): Promise<Readable> {
  const access = backupAccess(environment)
  if (!access.accessKeyId) {
    throw new Failure(
      "Set BACKUP_S3_ACCESS_KEY_ID and BACKUP_S3_SECRET_ACCESS_KEY for that bucket.",
    )
  }
  const client = s3Client(access)
  const list = (): Promise<string[]> => copiesIn(client, Bucket).catch(failed(Bucket))
  const name =
    key || parseBackupNames(await list()).find(({ reason }) => reason !== "before-restore")?.name
  if (!name) throw new Failure(`The bucket ${Bucket} holds no backup.`)
  const Key = name.endsWith(".tar.gz") ? name + SUFFIX : name
  if (!key) console.log(`The newest copy is ${Key}.`)

  const { Body } = await client.getObject({ Bucket, Key }).catch(async (error: Error) => {
    if (error.name !== "NoSuchKey") failed(Bucket)(error)
    const newest = (await list()).slice(0, SUGGESTED).join(", ") || "none"
    throw new Failure(`The bucket ${Bucket} has no ${Key}. Its newest copies: ${newest}.`)
  })
  return Body as Readable
}
