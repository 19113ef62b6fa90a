import { createContext, use } from "react";
import type { Reply } from "../../src/server/client.ts";
import type { Scope } from "../../src/server/scopes.ts";
import { useApi } from "../api.ts";

export const SessionContext = createContext<Reply<"GET /v1/session"> | null>(null);

export const useSession = () => use(SessionContext)!;

/** It only hides what the server would refuse. */
export function useCan() {
  const { scopes } = useSession();
  return (scope: Scope) => scopes.includes(scope);
}

export const useSettings = () => useApi("GET /v1/settings", {}, { staleTime: 60_000 }).data;
