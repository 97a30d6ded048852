import { S3 } from "@aws-sdk/client-s3"
import type { S3Access } from "#contract/environment"

export function s3Client({ endpoint, region, accessKeyId, secretAccessKey }: S3Access): S3 {
  return new S3({
    endpoint,
    region,
    forcePathStyle: Boolean(endpoint),
    credentials: { accessKeyId, secretAccessKey },
    // Not every S3 server knows Amazon's newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 120_000 },
  })
}
