import type { TeamMember } from "#contract/account"
import type { ReactNode } from "react"
import { Person } from "~/features/account/person"
import { Button } from "~/ui/button"
import { Tags } from "~/ui/tags"
import { ROLES } from "./roles"

const LABELS = { role: "Change Role", reset: "Reset Password", remove: "Remove" }

export type MemberTask = keyof typeof LABELS

export interface MemberSheetProps {
  member: TeamMember
  onClose: () => void
}

interface MemberRowProps {
  member: TeamMember
  isSelf: boolean
  onChoose: (task: MemberTask) => void
}

export function MemberRow({ member, isSelf, onChoose }: MemberRowProps): ReactNode {
  // A reset would sign them out before they had read their new password.
  const tasks: MemberTask[] = isSelf ? ["role", "remove"] : ["role", "reset", "remove"]
  const text = ROLES[member.role].label + (isSelf ? " (you)" : "")
  return (
    <li className="px-4 pt-4 pb-2 md:px-6">
      <div className="flex items-center justify-between gap-3">
        <Person {...member} />
        <div className="shrink-0">
          <Tags tags={[{ tone: member.role === "owner" ? "success" : "neutral", text }]} />
        </div>
      </div>
      <div role="group" aria-label={member.email} className="-mx-2 mt-1 flex flex-wrap sm:ms-12">
        {tasks.map((task) => (
          <Button key={task} variant="ghost" size="compact" onClick={() => onChoose(task)}>
            {LABELS[task]}
          </Button>
        ))}
      </div>
    </li>
  )
}
