import { createWorkflow, transform, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep } from "@medusajs/medusa/core-flows"
import { addressLock } from "../lock"
import { linkGoogleStep, type GoogleProfile } from "./link-google"

/** Gives the id of the customer's identity for a verified Google address, or `null` for staff's. */
export const joinGoogleWorkflow = createWorkflow("join-google", (profile: GoogleProfile) => {
  const lock = transform(profile, addressLock)
  acquireLockStep(lock)
  const linked = linkGoogleStep(profile)
  releaseLockStep(lock)
  return new WorkflowResponse(linked)
})
