import { MetierError } from "../../errors.ts";

/** All that `--index` says: `https://user:password@node1:9200/prefix?node=node2:9200&shards=4&replicas=1&ca=ca.pem`. */
export interface Address {
  nodes: string[];
  /** The same address without its credentials: safe to print and to keep. */
  location: string;
  prefix: string;
  auth?: { username: string; password: string };
  /** Paths of PEM files: the authority to trust, and the client's own certificate and key. */
  tls: Partial<Record<(typeof TLS_FILES)[number], string>>;
  shards: number;
  /** By default one wherever there is a second node. */
  replicas?: number;
  /** By default `knn` if every data node has that plugin. */
  vectors?: "knn" | "scan";
}

const TLS_FILES = ["ca", "cert", "key"] as const;
const SETTINGS = ["node", "shards", "replicas", "vectors", ...TLS_FILES];

/** No message quotes the address, which may hold a password. */
const wrong = (cause: string, remedy: string) => new MetierError("bad-argument", `The index's ${cause}`, remedy);

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw wrong("user or password has a stray %.", "Write it as %25.");
  }
}

export function parseAddress(text: string): Address {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw wrong("address is no http or https URL.", "Give one such as http://localhost:9200.");
  const { searchParams: settings, protocol, username, password } = url;
  const unknown = [...settings.keys()].find((name) => !SETTINGS.includes(name));
  if (unknown !== undefined) throw wrong(`address has no setting "${unknown}".`, `Use ${SETTINGS.join(", ")}.`);

  function whole(name: string, least: number): number | undefined {
    const value = settings.get(name);
    if (value === null) return undefined;
    if (/^\d{1,3}$/.test(value) && Number(value) >= least) return Number(value);
    throw wrong(`${name} cannot be "${value}".`, `Give a whole number from ${least} to 999.`);
  }

  const prefix = url.pathname.replace(/^\/|\/$/g, "") || "metier";
  if (!/^[a-z\d][a-z\d_-]{0,99}$/.test(prefix))
    throw wrong("path is no name for an index.", "Use small letters, digits, - and _.");
  const vectors = settings.get("vectors") ?? undefined;
  if (vectors !== undefined && vectors !== "knn" && vectors !== "scan")
    throw wrong(`vectors cannot be "${vectors}".`, "Use knn or scan.");
  const tls = Object.fromEntries(TLS_FILES.flatMap((name) => settings.getAll(name).map((path) => [name, path])));
  if (protocol === "http:" && Object.keys(tls).length > 0) throw wrong("certificates need TLS.", "Use https://.");
  const others = settings.getAll("node").map((host) => {
    const node = URL.parse(`${protocol}//${host}`);
    if (!node || node.href !== `${node.origin}/`) throw wrong("node is no host and port.", "Write node=host:9200.");
    return node.origin;
  });
  return {
    nodes: [url.origin, ...others],
    location: url.origin + url.pathname.replace(/\/$/, "") + url.search,
    prefix,
    auth: username ? { username: decoded(username), password: decoded(password) } : undefined,
    tls,
    shards: whole("shards", 1) ?? 1,
    replicas: whole("replicas", 0),
    vectors,
  };
}
