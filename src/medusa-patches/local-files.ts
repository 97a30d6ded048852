import { randomBytes } from "node:crypto"
import path from "node:path"
import { LocalFileService } from "@medusajs/file-local"
import type { FileTypes } from "@medusajs/framework/types"
import { ModuleProvider, Modules } from "@medusajs/framework/utils"
import { PUBLIC_FILES_PATH } from "#contract/pictures"
import { isPrivate, privateAddressOf } from "./private-files"

/** Medusa's files on disk, with addresses that have no origin, so that a shop can move. */
class LocalFiles extends LocalFileService {
  constructor(...parameters: ConstructorParameters<typeof LocalFileService>) {
    super(...parameters)
    Object.assign(this, { getUploadFileUrl: addressOf })
  }

  /** Medusa tells files apart by the millisecond, and all pictures come under one name. */
  override async upload(
    file: FileTypes.ProviderUploadFileDTO,
  ): Promise<FileTypes.ProviderFileResultDTO> {
    const filename = `${randomBytes(4).toString("hex")}-${path.basename(file.filename)}`
    return await super.upload({ ...file, filename })
  }
}

function addressOf(key: string): string {
  return isPrivate(key) ? privateAddressOf(key) : `${PUBLIC_FILES_PATH}/${encodeURIComponent(key)}`
}

export default ModuleProvider(Modules.FILE, { services: [LocalFiles] })
