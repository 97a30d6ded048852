import { eventually, type Api } from "./api"
import { fileForm } from "./desk"

export const STATEMENTS = "/admin/courier-statements"

const POSTEX =
  "ORDER_REF_NUMBER,TRACKING_NUMBER,STATUS,COD_AMOUNT,SHIPPING_CHARGES,GST,WH_INCOME_TAX (2%),WH_SALES_TAX (2%),NET_AMOUNT"

/** A row as PostEx writes it: Rs. 250 with 15% on it, and 2% twice of what was collected. */
export function postexRow(
  { number, tracking_number, balance },
  status = "Delivered",
  amount = balance,
) {
  const collected = status === "Delivered" ? amount : 0
  const tax = (collected * 2) / 100
  return [
    number,
    tracking_number,
    status,
    amount,
    250,
    37.5,
    tax,
    tax,
    (collected - 287.5 - 2 * tax).toFixed(2),
  ].join()
}

export const postexFile = (...rows: string[]) => [POSTEX, ...rows].join("\r\n")

export function statementsOf(api: Pick<Api, "get" | "post">) {
  const read = async ({ id }) => (await api.get(`${STATEMENTS}/${id}`)).statement
  return {
    upload: async (...rows: string[]) =>
      (await api.post(STATEMENTS, fileForm(postexFile(...rows)))).statement,
    decide: async ({ id }, place: number, decision) =>
      (await api.post(`${STATEMENTS}/${id}`, { rows: [place], decision })).statement,
    async apply(statement) {
      await api.post(`${STATEMENTS}/${statement.id}/apply`)
      await eventually("it is applied", async () => (await read(statement)).status === "applied")
      return read(statement)
    },
  }
}
