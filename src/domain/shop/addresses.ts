import ipaddr from "ipaddr.js"

/** Whether the shop may connect to this IP address. `allowed` are addresses and subnets. */
export function mayReach(address: string, allowed: string[]): boolean {
  const ip = ipaddr.process(address)
  const isAllowed = allowed.some((each) => {
    const [start = "", bits] = each.split("/")
    const first = ipaddr.process(start)
    return (
      first.kind() === ip.kind() && ip.match(first, Number(bits ?? first.toByteArray().length * 8))
    )
  })
  // An IPv6 address outside 2000::/3 is on no public network, whatever else it stands for.
  const isPublic =
    ip.range() === "unicast" && (ip.kind() === "ipv4" || ip.match(ipaddr.parseCIDR("2000::/3")))
  return isPublic || isAllowed
}
