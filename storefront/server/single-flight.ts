type SingleFlight<Value> = (key: string, work: () => Promise<Value>) => Promise<Value>

/** Those who ask for a key while its work is under way share that work's result. */
export function createSingleFlight<Value>(): SingleFlight<Value> {
  const underWay = new Map<string, Promise<Value>>()
  return (key, work) => {
    let flight = underWay.get(key)
    if (!flight) {
      flight = work().finally(() => underWay.delete(key))
      underWay.set(key, flight)
    }
    return flight
  }
}
