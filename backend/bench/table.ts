/** One line of the report. */
export interface Row {
  work: string
  ours: string
  baseline?: string
  /** The figure that the goal is about, where that is not `ours` itself. */
  result?: string
  goal?: { text: string; met: boolean }
}

export function figure(value: number, unit = ""): string {
  const digits = value < 1 ? 3 : value < 10 ? 2 : value < 100 ? 1 : 0
  return `${value.toLocaleString("en-US", { maximumFractionDigits: digits })}${unit && ` ${unit}`}`
}

export function atLeast(value: number, least: number, unit = ""): Row["goal"] {
  return { text: `≥ ${figure(least, unit)}`, met: value >= least }
}

export function atMost(value: number, most: number, unit = ""): Row["goal"] {
  return { text: `≤ ${figure(most, unit)}`, met: value <= most }
}

/** Two medians, where the goal is to be so many times as fast as the baseline. */
export function timesAsFast(work: string, [ours, baseline]: [number, number], least?: number): Row {
  return {
    work,
    ours: figure(ours, "ms"),
    baseline: figure(baseline, "ms"),
    result: figure(baseline / ours, "× as fast"),
    goal: least === undefined ? undefined : atLeast(baseline / ours, least, "×"),
  }
}

/** Two rates, where the goal is a multiple of the baseline's. */
export function timesTheRate(work: string, [ours, baseline]: [number, number], least: number): Row {
  return {
    work,
    ours: figure(ours, "a second"),
    baseline: figure(baseline, "a second"),
    result: figure(ours / baseline, "× the rate"),
    goal: atLeast(ours / baseline, least, "×"),
  }
}

/** In Markdown, as the manual holds it. */
export function table(rows: Row[]): string {
  const head = ["Work", "Ours", "Baseline", "Result", "Goal", "Met"]
  const body = rows.map(({ work, ours, baseline = "", result = "", goal }) => {
    return [work, ours, baseline, result, goal?.text ?? "", goal ? (goal.met ? "yes" : "NO") : ""]
  })
  const widths = head.map((_, at) =>
    Math.max(...[head, ...body].map((line) => line[at]?.length ?? 0)),
  )
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`)
    .join("\n")
}
