import { pixelPhones } from "./google-pixel"
import { honorPhones } from "./honor"
import { huaweiPhones } from "./huawei"
import { infinixPhones } from "./infinix"
import { iphonePhones } from "./iphone"
import { itelPhones } from "./itel"
import { oppoPhones } from "./oppo"
import { realmePhones } from "./realme"
import { redmiPhones } from "./redmi"
import { samsungPhones } from "./samsung"
import { sparkxPhones } from "./sparkx"
import { tecnoPhones } from "./tecno"
import { vivoPhones } from "./vivo"

export const phonesByBrand = [
  samsungPhones,
  iphonePhones,
  pixelPhones,
  redmiPhones,
  infinixPhones,
  tecnoPhones,
  vivoPhones,
  oppoPhones,
  realmePhones,
  honorPhones,
  huaweiPhones,
  itelPhones,
  sparkxPhones,
]
