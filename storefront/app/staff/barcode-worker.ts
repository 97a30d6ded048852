import { prepareZXingModule } from "barcode-detector/polyfill"
import moduleAddress from "zxing-wasm/reader/zxing_reader.wasm?url"

// Answers each picture with the barcodes in it. Android reads them itself, and others fetch a module.

prepareZXingModule({ overrides: { locateFile: () => moduleAddress } })
const detector = new BarcodeDetector({
  formats: ["code_128", "code_39", "itf", "qr_code", "data_matrix"],
})

onmessage = ({ data }: MessageEvent<ImageData>): void => {
  detector.detect(data).then(
    (found) => postMessage(found.map(({ rawValue }) => rawValue)),
    () => postMessage(null),
  )
}
