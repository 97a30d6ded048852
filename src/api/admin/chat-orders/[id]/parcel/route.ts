import { correctParcel } from "../../../../../workflows/shipping/correct-parcel"
import { orderWrite } from "../../write"

export const POST = orderWrite("parcel", correctParcel)
