import { MutationCache, QueryCache, QueryClient, type UseQueryOptions, useQuery } from "@tanstack/react-query";
import { ApiError, createClient, type Input, type Operation, type Reply } from "../src/server/client.ts";

export const api = createClient();

export const SESSION = "GET /v1/session";

export const isRefusal = (error: unknown, code: ApiError["code"]) => error instanceof ApiError && error.code === code;

/** A session that ends elsewhere takes the page with it, so that no data stays on screen or in memory. */
function leaveIfSignedOut(error: unknown) {
  if (isRefusal(error, "unauthenticated") && cache.getQueriesData({ queryKey: [SESSION] })[0]?.[1]) location.reload();
}

export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: leaveIfSignedOut }),
  mutationCache: new MutationCache({ onError: leaveIfSignedOut }),
  defaultOptions: {
    // The server may be on this machine, so being offline stops nothing. Rankings are logged, so none is fetched idly.
    queries: { networkMode: "always", retry: false, refetchOnWindowFocus: false, refetchOnReconnect: false },
    mutations: { networkMode: "always" },
  },
});

type Options<O extends Operation> = Omit<UseQueryOptions<Reply<O>>, "queryKey" | "queryFn">;

export function useApi<O extends Operation>(operation: O, input: Input<O>, options?: Options<O>) {
  const call = api as (operation: O, input: object) => Promise<Reply<O>>;
  return useQuery<Reply<O>>({
    queryKey: [operation, input],
    queryFn: ({ signal }) => call(operation, { ...input, signal }),
    ...options,
  });
}

/** Fetches again what is on screen of these operations, or of all. */
export const refresh = (...operations: Operation[]) =>
  cache.invalidateQueries({
    predicate: ({ queryKey: [name] }) => operations.length === 0 || operations.includes(name as Operation),
  });

/** A `passing` fault is one that the same call may get past. */
export function describeError(error: unknown): { cause: string; remedy: string; passing: boolean } {
  if (error instanceof ApiError) return { cause: error.message, remedy: error.remedy, passing: error.status >= 429 };
  return { cause: "The server did not answer.", remedy: "Check that it is running, and try again.", passing: true };
}
