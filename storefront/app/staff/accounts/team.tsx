import { UserRoundPlus } from "lucide-react"
import { useState, type ReactNode } from "react"
import type { TeamMember } from "#contract/account"
import { useAccount } from "~/entities/session/account"
import { Person } from "~/features/accounts/person"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { Button, ButtonLink } from "~/ui/button"
import { Tags } from "~/ui/tags"
import {
  AddMemberDialog,
  RemoveDialog,
  ResetDialog,
  RoleDialog,
  ROLES,
  TEAM_KEY,
} from "./member-dialogs"

const DIALOGS = { role: RoleDialog, reset: ResetDialog, remove: RemoveDialog }

export function Team(): ReactNode {
  const ownId = useAccount().account?.id
  const query = useStaffQuery({ queryKey: TEAM_KEY, read: (api) => api("GET /admin/team") })
  const members = query.data?.members
  const [adding, setAdding] = useState(false)
  const [chosen, setChosen] = useState<{ task: MemberTask; member: TeamMember }>()
  const TaskDialog = chosen && DIALOGS[chosen.task]

  return (
    <div className="space-y-4">
      <Button size="large" className="max-sm:w-full" onClick={() => setAdding(true)}>
        <UserRoundPlus className="size-5" />
        Add Member
      </Button>
      <ButtonLink to="/staff/settings?open=assistants" variant="ghost" className="max-sm:w-full">
        Set Assistants’ Limits
      </ButtonLink>
      <LoadStatus of="the team" query={query} />
      {members && (
        <ul className="divide-y divide-line rounded-lg border border-line">
          {members.map((member) => (
            <MemberRow
              key={member.id}
              member={member}
              isSelf={member.id === ownId}
              onChoose={(task) => setChosen({ task, member })}
            />
          ))}
        </ul>
      )}
      {adding && <AddMemberDialog onClose={() => setAdding(false)} />}
      {TaskDialog && <TaskDialog member={chosen.member} onClose={() => setChosen(undefined)} />}
    </div>
  )
}

const LABELS = { role: "Change Role", reset: "Reset Password", remove: "Remove" }

type MemberTask = keyof typeof LABELS

interface MemberRowProps {
  member: TeamMember
  isSelf: boolean
  onChoose: (task: MemberTask) => void
}

function MemberRow({ member, isSelf, onChoose }: MemberRowProps): ReactNode {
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
